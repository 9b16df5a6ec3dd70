import { Trans, useLingui } from '@lingui/react/macro'
import { Lightbulb } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Design } from '#cup/print/design.ts'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import type { Placement } from '#domain/design/artwork.ts'
import { keepInside, printedSize, sideOf } from '#domain/design/placement.ts'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { CompleteChoices } from '../choices.ts'
import { QuoteLink } from '../quote-link.tsx'

const LEAST_DOTS_PER_INCH = 150
const MM_PER_INCH = 25.4

interface Props {
  product: CupProduct
  choices: CompleteChoices
  design: Design
  placement: Placement
}

/** Advice only: none of it stops an order. */
export function PrintAdvice({ product, choices, design, placement }: Props): ReactNode {
  const { t } = useLingui()
  const side = sideOf(product.cup.dimensions)
  const { widthMm } = printedSize(side, design.aspect, keepInside(side, design.aspect, placement).scale)
  const sharpWidth = Math.floor((design.pixelsWide / LEAST_DOTS_PER_INCH) * MM_PER_INCH)
  return (
    <div role="status" className={stack({ gap: 2 })}>
      {Math.round(widthMm) > sharpWidth && (
        <Notice tone="waiting" icon={Lightbulb} title={t`The resolution is too low for this size`}>
          <Trans>
            It prints sharply up to about {sharpWidth} mm wide. Make it smaller, or use a larger image or an SVG.
          </Trans>
        </Notice>
      )}
      {design.hues > 1 && (
        <Notice tone="waiting" icon={Lightbulb} title={t`This image has several colours`}>
          <Trans>It is printed in one ink, as the preview shows.</Trans>
          <QuoteLink topic="full-colour" product={product} choices={choices}>
            <Trans>Ask for a full-colour quote</Trans>
          </QuoteLink>
        </Notice>
      )}
    </div>
  )
}
