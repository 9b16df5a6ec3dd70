import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { boxChoicesOf, type Product } from '#domain/catalog/catalog.ts'
import { boxesCents } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const table = css({
  width: 'full',
  fontSize: 'sm',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th, td)': { paddingBlock: '2.5', textAlign: 'end', borderBottom: '1px solid {colors.line}' },
  '& th:first-child': { textAlign: 'start' },
})

export function PriceTable({ product }: { product: Product }): ReactNode {
  const { money, number, unitPrice } = useFormats()
  return (
    <table className={table}>
      <thead>
        <tr>
          <th scope="col">
            <Trans>Boxes</Trans>
          </th>
          <th scope="col">
            <Trans>Cups</Trans>
          </th>
          <th scope="col">
            <Trans>Per cup</Trans>
          </th>
          <th scope="col">
            <Trans>Price</Trans>
          </th>
        </tr>
      </thead>
      <tbody>
        {boxChoicesOf(product).map((boxes) => {
          const cups = boxes * product.unitsPerBox
          const cents = boxesCents(product, boxes)
          return (
            <tr key={boxes}>
              <th scope="row">{boxes}</th>
              <td>{number(cups)}</td>
              <td>{unitPrice(cents / cups)}</td>
              <td className={css({ textStyle: 'price' })}>{money(cents)}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
