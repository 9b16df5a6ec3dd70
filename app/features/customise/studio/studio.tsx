import { Trans, useLingui } from '@lingui/react/macro'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useMemo, useRef, useState } from 'react'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import type { Artwork } from '#domain/design/artwork.ts'
import { CENTRED, sideOf } from '#domain/design/placement.ts'
import { LIMITS } from '#domain/limits.ts'
import { cleanLine } from '#domain/text.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { CompleteChoices, StepProps } from '../choices.ts'
import { smallPrint } from '../styles.ts'
import { FilePicker } from './file-picker.tsx'
import { PlacementEditor } from './placement-editor.tsx'
import { PrintAdvice } from './print-advice.tsx'
import { useDesign } from './use-design.ts'

export interface StudioProps extends StepProps<CompleteChoices> {
  product: CupProduct
  onReadingFile(isReading: boolean): void
}

export default function Studio({ product, choices, onChange, onReadingFile }: StudioProps): ReactNode {
  const { t } = useLingui()
  const { artwork } = choices
  const { dimensions } = product.cup
  const side = useMemo(() => sideOf(dimensions), [dimensions])
  const design = useDesign(artwork)
  const placement = artwork?.placement ?? CENTRED
  const [typed, setTyped] = useState(artwork?.text ?? '')
  const panel = useRef<HTMLDivElement>(null)

  function type(value: string): void {
    setTyped(value)
    const text = [...cleanLine(value)].slice(0, LIMITS.lineCharacters).join('').trim()
    onChange({ artwork: text ? { text, placement } : undefined })
  }

  function replace(next: Artwork | undefined): void {
    setTyped('')
    onChange({ artwork: next })
  }

  function removeFile(): void {
    replace(undefined)
    panel.current?.querySelector('input')?.focus()
  }

  return (
    <div ref={panel} className={cx(stack({ gap: 3 }), css({ paddingBlock: '{spacing.1} {spacing.4}' }))}>
      <FilePicker onArtwork={replace} onReading={onReadingFile} />
      {artwork?.file ? (
        <Button size="sm" onClick={removeFile}>
          <Trash2 size={18} />
          <Trans>Remove the file</Trans>
        </Button>
      ) : (
        <TextField
          label={t`Or type a line of text`}
          value={typed}
          onChange={type}
          maxLength={LIMITS.lineCharacters}
          autoComplete="off"
          enterKeyHint="done"
        />
      )}
      {artwork?.file && design === null && (
        <Notice tone="success" role="status">
          <Trans>
            The file is attached without a preview. You will see it on the mock-up that we send for your approval.
          </Trans>
        </Notice>
      )}
      {artwork && design && (
        <>
          <PlacementEditor
            {...{ design, side, choices, placement }}
            onPlace={(next) => onChange({ artwork: { ...artwork, placement: next } })}
          />
          <PrintAdvice {...{ product, choices, design, placement }} />
          <p className={smallPrint}>
            {!dimensions.measured && <Trans>Measurements are nominal.</Trans>}{' '}
            <Trans>You approve a mock-up before anything is printed.</Trans>
          </p>
        </>
      )}
    </div>
  )
}
