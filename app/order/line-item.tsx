import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useDeferredValue } from 'react'
import { PrintedCup } from '#cup/printed-cup.tsx'
import { findProduct } from '#domain/catalog/catalog.ts'
import type { Row } from '#domain/order/rows.ts'
import type { Priced } from '#domain/pricing/pricing.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { row } from '#ui/layout.ts'

/** For the `<ul>` that holds the lines. */
export const lineList = css({
  display: 'grid',
  gap: '4',
  '& > li + li': { paddingTop: '4', borderTop: '1px solid {colors.line}' },
})

const picture = css({
  position: 'relative',
  display: 'grid',
  placeItems: 'center',
  width: '20',
  height: '24',
  background: 'stage',
  borderRadius: 'md',
})

const corner = css({ position: 'absolute', top: '0.5', left: '1.5', fontSize: 'xs', fontWeight: 700 })

const UNKNOWN_PRODUCT = { name: '', model: '', unitsPerBox: 0 }

interface Props {
  /** An order's row has a number, by which notices name it. */
  line: Row & Priced & { number?: number; remark?: string | undefined }
  loadFile(sha256: string): Promise<Blob | undefined>
  /** Its price counts in no total. */
  isStruckOut?: boolean
  /** Its price is said elsewhere. */
  hidesPrice?: boolean
  /** The row's controls. */
  children?: ReactNode
}

/** One row of a cart or an order: its cup drawn, its choices in words, and its price. */
export function LineItem({ line, loadFile, isStruckOut, hidesPrice, children }: Props): ReactNode {
  const { t, i18n } = useLingui()
  const { money } = useFormats()
  const product = findProduct(useSnapshot().products, line.productId)
  const sold = line.product ?? product ?? UNKNOWN_PRODUCT
  const { boxes, units, cup } = describeLine(line, sold, i18n)
  const listPrice = line.listCents !== undefined && money(line.listCents / line.quantity)
  // The words answer the tap, and the cup follows in a frame of its own.
  const hasCup = useDeferredValue(true, false)
  const Price = isStruckOut ? 's' : 'span'
  return (
    <li className={css({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: '3' })}>
      <div className={picture}>
        {line.number && <span className={corner}>{line.number}</span>}
        {product && hasCup && (
          <PrintedCup
            product={product}
            line={line}
            loadFile={loadFile}
            className={css({ height: '20', maxWidth: 'full' })}
          />
        )}
      </div>
      <div className={css({ fontSize: 'sm', lineHeight: 1.35, color: 'muted' })}>
        <p className={cx(row({ spread: true, gap: 1 }), css({ fontSize: 'md', color: 'text' }))}>
          <strong className={css({ flex: '1 1 4rem' })}>{t(productTitle(sold))}</strong>
          {!hidesPrice && (
            <Price className={css({ textStyle: 'price', alignSelf: 'start' })}>{money(line.totalCents)}</Price>
          )}
        </p>
        <p className={css({ color: 'text' })}>
          {boxes} · {units}
        </p>
        {cup?.labelled.map((choice) => (
          <p key={choice}>{choice}</p>
        ))}
        {cup?.artwork && <p>{cup.artwork}</p>}
        {line.remark && <p className={css({ color: 'text' })}>{line.remark}</p>}
        {!line.product && product?.pricedOnProforma && <p>{t`Added on the pro-forma`}</p>}
        {listPrice && (
          <p>
            <Trans>Added on the pro-forma at the list price of {listPrice} a box.</Trans>
          </p>
        )}
      </div>
      {children && <div className={css({ gridColumn: '1 / -1' })}>{children}</div>}
    </li>
  )
}
