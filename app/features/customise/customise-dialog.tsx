import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useState } from 'react'
import type { CartItem } from '#data/cart.ts'
import { findProduct, isCup } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { useLazyPart } from '#i18n/use-lazy-part.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { Layer } from '#ui/layers.ts'
import { showRefusedField } from '#ui/refused-field.ts'
import { toast } from '#ui/toast.ts'
import { ActionBar } from './action-bar.tsx'
import { AllCupsButton } from './all-cups-button.tsx'
import { type Choices, firstChoices } from './choices.ts'
import { ChosenDesign } from './chosen-design.tsx'
import { tracedFor } from './device-files.ts'
import { Preview } from './preview.tsx'
import { Steps } from './steps.tsx'
import { useKeptDesign } from './use-kept-design.ts'
import { WayIn } from './way-in.tsx'

const DesignStep = lazyWithTexts(() => import('./designing/design-step.tsx'), 'designer')

const layout = css({
  display: 'grid',
  height: 'full',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'minmax(0, 5fr) minmax(0, 7fr)' },
  gridTemplateRows: { base: 'auto minmax(0, 1fr)', sm: 'minmax(0, 1fr)' },
})

const designBar = css({ display: 'flex', alignItems: 'center', gap: '3' })
const doneButton = css({ marginInlineStart: 'auto', flexShrink: 0, minWidth: { base: '28', sm: '56' } })

interface Props {
  productId: number
  /** A row of the cart, to change in place or to start a copy from. */
  editing?: CartItem | undefined
  isCopy?: boolean | undefined
  onClose(): void
}

/** Open for as long as it is mounted, so closing it forgets every choice. A design is kept among the device's. */
export default function CustomiseDialog({ productId, editing, isCopy, onClose }: Props): ReactNode {
  const { t } = useLingui()
  const product = findProduct(useSnapshot().products, productId)
  const [choices, setChoices] = useState(() => firstChoices(productId, editing))
  const [part, setPart] = useState<'choosing' | 'designing' | 'designed'>('choosing')
  const [isReadingFile, setIsReadingFile] = useState(false)
  const designStep = useLazyPart(DesignStep)
  const { design, cupColor, inkColor } = choices
  const { keeper, startAnother } = useKeptDesign(design)
  const isDesigning = part === 'designing'
  const [replaced, copied] = isCopy ? [undefined, editing] : [editing, undefined]

  // Another ink can turn a picture's light and dark round. A failure is told when the line is saved.
  useEffect(() => {
    if (!design || isDesigning) return
    let isCurrent = true
    tracedFor({ cupColor, inkColor }, design).then(
      (traced) => isCurrent && traced !== design && setChoices((before) => ({ ...before, design: traced })),
      () => undefined,
    )
    return () => {
      isCurrent = false
    }
  }, [design, cupColor, inkColor, isDesigning])
  if (!product || !isCup(product)) return null

  const onChange = (change: Partial<Choices>): void => setChoices((before) => ({ ...before, ...change }))

  const onNamed = (name: string): void =>
    setChoices((before) => ({ ...before, design: before.design && { ...before.design, name } }))

  async function openDesigner(): Promise<void> {
    if (await designStep.load()) return setPart('designing')
    toast({ title: t`This part could not be downloaded. You can order now and send your artwork afterwards.` })
  }

  function removeDesign(): void {
    startAnother(undefined)
    onChange({ design: undefined })
  }

  function closeDesigner(): void {
    if (design?.elements.length === 0) removeDesign()
    setPart('designed')
  }

  const model = t(productTitle(product))
  const allCups = design?.elements.length ? <AllCupsButton {...{ design, keeper, replaced, onNamed }} /> : null
  if (isDesigning) {
    const footer = (
      <div className={designBar}>
        {allCups}
        <Button
          look="accent"
          disabled={isReadingFile}
          onClick={() => showRefusedField() || closeDesigner()}
          className={doneButton}
        >
          <Trans context="editing">Done</Trans>
        </Button>
      </div>
    )
    return (
      <Dialog shape="large" title={t`Design your ${model}`} holdsWork={false} onClose={closeDesigner} footer={footer}>
        <Layer onBack={closeDesigner} />
        <DesignStep {...{ product, choices, onChange, keeper, startAnother }} onReading={setIsReadingFile} />
      </Dialog>
    )
  }

  const wayIn = (
    <WayIn
      hasDesign={Boolean(design)}
      isLoading={designStep.state === 'loading'}
      takesFocus={part === 'designed'}
      onOpen={openDesigner}
    />
  )
  return (
    <Dialog
      shape="large"
      title={isCopy ? t`A copy of ${model}` : t`Customise ${model}`}
      holdsWork={design !== editing?.design}
      onClose={onClose}
      footer={<ActionBar {...{ product, choices, onChange, keeper, replaced, copied }} onDone={onClose} />}
    >
      <div className={layout}>
        <Preview {...{ product, choices, wayIn }} />
        <Steps {...{ product, choices, onChange }}>
          <ChosenDesign choices={choices} onRemove={removeDesign}>
            {allCups}
          </ChosenDesign>
        </Steps>
      </div>
    </Dialog>
  )
}
