import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import type { CartItem } from '#data/cart.ts'
import { findProduct, isCup } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Dialog } from '#ui/dialog.tsx'
import { ActionBar } from './action-bar.tsx'
import { type Choices, firstChoices } from './choices.ts'
import { Preview } from './preview.tsx'
import { Steps } from './steps.tsx'

const layout = css({
  display: 'grid',
  height: 'full',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'minmax(0, 5fr) minmax(0, 7fr)' },
  gridTemplateRows: { base: 'auto minmax(0, 1fr)', sm: 'minmax(0, 1fr)' },
})

interface Props {
  productId: number
  /** A line of the cart, to change in place. */
  editing?: CartItem | undefined
  onClose(): void
}

/** Open for as long as it is mounted, so closing it forgets every choice. */
export default function CustomiseDialog({ productId, editing, onClose }: Props): ReactNode {
  const { t } = useLingui()
  const product = findProduct(useSnapshot().products, productId)
  const [choices, setChoices] = useState(() => firstChoices(productId, editing))
  const [isReadingFile, setIsReadingFile] = useState(false)
  if (!product || !isCup(product)) return null

  const onChange = (change: Partial<Choices>): void => setChoices((before) => ({ ...before, ...change }))
  const model = t(productTitle(product))
  return (
    <Dialog
      shape="large"
      title={t`Customise ${model}`}
      holdsWork={isReadingFile || choices.artwork !== editing?.artwork}
      onClose={onClose}
      footer={
        <ActionBar
          product={product}
          choices={choices}
          lineId={editing?.id}
          isWaiting={isReadingFile}
          onDone={onClose}
        />
      }
    >
      <div className={layout}>
        <Preview product={product} choices={choices} />
        <Steps product={product} choices={choices} onChange={onChange} onReadingFile={setIsReadingFile} />
      </div>
    </Dialog>
  )
}
