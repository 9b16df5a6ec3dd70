import { Plural, Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { PrintedCup } from '#cup/printed-cup.tsx'
import { findProduct } from '#domain/catalog/catalog.ts'
import { NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { CUP_COLOR_LABELS, HOLDER_LABELS, productTitle } from '#i18n/labels.ts'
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
  display: 'grid',
  placeItems: 'center',
  width: '20',
  height: '24',
  background: 'stage',
  borderRadius: 'md',
})

function Choices({ line }: { line: CartLine }): ReactNode {
  const { t } = useLingui()
  const { inkColor, holdersPerBox: holders, artwork } = line
  if (line.cupColor === NOT_APPLICABLE || line.holder === NOT_APPLICABLE) return null
  const cupColor = t(CUP_COLOR_LABELS[line.cupColor])
  const holder = t(HOLDER_LABELS[line.holder]) + (holders > 0 ? ` × ${holders}` : '')
  const design = artwork?.file?.name ?? artwork?.text
  const choices = [
    t`Cup colour: ${cupColor}`,
    t`Ink colour: ${inkColor}`,
    t`Holder: ${holder}`,
    design && t`Artwork: ${design}`,
  ]
  return choices.map((choice) => choice && <p key={choice}>{choice}</p>)
}

interface Props {
  line: CartLine & { totalCents: number }
  loadFile(sha256: string): Promise<Blob | undefined>
  /** The line's controls. */
  children?: ReactNode
}

/** One line of a cart or an order: its cup drawn, its choices in words, and its price. */
export function LineItem({ line, loadFile, children }: Props): ReactNode {
  const { t } = useLingui()
  const { money, number } = useFormats()
  const product = findProduct(useSnapshot().products, line.productId)
  const units = number(line.quantity * (product?.unitsPerBox ?? 0))
  const listPrice = money((product?.boxPriceMills ?? 0) / 10)
  return (
    <li className={css({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: '3' })}>
      <div className={picture}>
        {product && (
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
          <strong>{t(productTitle(product))}</strong>
          <span className={css({ textStyle: 'price' })}>{money(line.totalCents)}</span>
        </p>
        <p className={css({ color: 'text' })}>
          <Plural value={line.quantity} one="# box" other="# boxes" /> · <Trans>{units} units</Trans>
        </p>
        <Choices line={line} />
        {product?.pricedOnProforma && (
          <p>
            <Trans>Added on the pro-forma at the list price of {listPrice} a box.</Trans>
          </p>
        )}
      </div>
      {children && <div className={css({ gridColumn: '1 / -1' })}>{children}</div>}
    </li>
  )
}
