import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { findProduct, isWithdrawn } from '#domain/catalog/catalog.ts'
import { NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { rowsOf } from '#domain/order/rows.ts'
import { splitRows } from '#domain/order/split-row.ts'
import { priceCart } from '#domain/pricing/pricing.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'
import { AddLinesButton } from '#order/add-lines-button.tsx'
import { LineItem, lineList } from '#order/line-item.tsx'
import { Totals } from '#order/totals.tsx'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
  columnGap: '16',
  rowGap: '8',
})
const card = css({ layerStyle: 'card', padding: { base: '4', sm: '8' }, boxShadow: 'raised' })

const noArtwork = async (): Promise<undefined> => undefined

/** A shared cart at today's prices. Nothing is added until the reader says so. */
export function OfferedLines({ lines }: { lines: CartLine[] }): ReactNode {
  const { t } = useLingui()
  const { products } = useSnapshot()
  const offered = lines.filter((line) => !isWithdrawn(products, line))
  const leftOut = lines
    .filter((line) => isWithdrawn(products, line))
    .map(({ productId, cupColor }) => {
      const { model, withdrawn } = findProduct(products, productId) ?? {}
      return withdrawn || cupColor === NOT_APPLICABLE ? model : `${model} (${t(CUP_COLOR_LABELS[cupColor])})`
    })
  const priced = priceCart(products, splitRows(products, offered) ?? offered)
  const models = [...new Set(leftOut)].join(', ')
  return (
    <div className={columns}>
      <Heading level={1} eyebrow={t`Shared cart`} title={t`Someone picked these for you`}>
        <Trans>Add them to your cart and change what you like. Whatever is in your cart already stays there.</Trans>
      </Heading>
      <div className={cx(card, stack({ gap: 6 }))}>
        {models && <Notice tone="waiting">{t`No longer offered, and left out: ${models}`}</Notice>}
        {offered.length > 0 && (
          <>
            <ul className={lineList}>
              {rowsOf(priced.lines).map((line, position) => (
                <LineItem key={position} line={line} loadFile={noArtwork} />
              ))}
            </ul>
            <div>
              <Totals totals={priced} />
              <p className={css({ fontSize: 'sm', color: 'muted' })}>{t`Before VAT, shipping and any discount.`}</p>
            </div>
            <AddLinesButton lines={offered} />
          </>
        )}
      </div>
    </div>
  )
}
