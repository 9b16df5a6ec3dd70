import { Plural, Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { boxChoicesOf, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import type { ProductPrices as Prices } from '#domain/pricing/price-list.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { CUP_COLOR_LABELS, productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { aside, Card } from '#ui/card.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row, stack } from '#ui/layout.ts'
import { fieldGrid } from '../parts/editable-list.tsx'
import { Measurements } from './measurements.tsx'
import { OutOfStock } from './out-of-stock.tsx'
import type { SectionProps } from './price-list-editor.tsx'

interface Props extends Pick<SectionProps, 'errorAt'> {
  product: Product
  prices: Prices
  change(part: Partial<Prices>): void
}

function BoxTable({ product, prices, change, errorAt }: Props): ReactNode {
  const { boxPriceMills, boxTableMills } = prices
  const linear = boxChoicesOf(product).map((boxes) => boxes * boxPriceMills)
  const [, ...larger] = boxTableMills.map((mills, index) => ({ mills, index, boxes: index + 1 }))
  return (
    <>
      <div className={fieldGrid}>
        <AmountField
          kind="mills"
          label={<Trans>One box (€)</Trans>}
          value={boxPriceMills}
          error={errorAt('boxPriceMills')}
          onChange={(mills) =>
            change({ boxPriceMills: mills, boxTableMills: larger.length > 0 ? boxTableMills.with(0, mills) : [] })
          }
        />
        {larger.map(({ mills, index, boxes }) => (
          <AmountField
            key={boxes}
            kind="mills"
            label={<Plural value={boxes} other="# boxes (€)" />}
            value={mills}
            error={errorAt(`boxTableMills.${index}`)}
            onChange={(typed) => change({ boxTableMills: boxTableMills.with(index, typed) })}
          />
        ))}
      </div>
      {product.cup && (
        <Checkbox checked={larger.length > 0} onChange={(isOn) => change({ boxTableMills: isOn ? linear : [] })}>
          <Trans>Each number of boxes has its own price</Trans>
        </Checkbox>
      )}
    </>
  )
}

function ProductRow(props: Props): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const { product, prices, change, errorAt } = props
  const { withdrawnColors = [] } = prices
  const colors = withdrawnColors.map((color) => t(CUP_COLOR_LABELS[color])).join(', ')
  const summary = (
    <span className={row()}>
      {t(productTitle(product))}
      <span className={aside}>{Number.isNaN(prices.boxPriceMills) || money(prices.boxPriceMills / 10)}</span>
      {prices.withdrawn && (
        <Badge tone="waiting">
          <Trans>Not on sale</Trans>
        </Badge>
      )}
      {colors && !prices.withdrawn && <Badge tone="waiting">{t`Out of stock: ${colors}`}</Badge>}
    </span>
  )
  return (
    <Disclosure summary={summary} className={css({ paddingBlock: '1', borderTop: '1px solid {colors.line}' })}>
      <div className={cx(stack({ gap: 1 }), css({ paddingBlock: '2' }))}>
        <BoxTable {...props} />
        {product.cup && (
          <Measurements
            nominal={product.cup.dimensions}
            measured={prices.measured}
            errorAt={errorAt}
            onChange={(measured) => change({ measured })}
          />
        )}
        {product.cup && <OutOfStock colors={withdrawnColors} onChange={(out) => change({ withdrawnColors: out })} />}
        <Checkbox
          checked={prices.withdrawn}
          onChange={(withdrawn) => change({ withdrawn })}
          hint={<Trans>Orders that are already waiting on a device are still accepted.</Trans>}
        >
          <Trans>Withdraw from sale</Trans>
        </Checkbox>
      </div>
    </Disclosure>
  )
}

export function ProductPrices({ list, change, errorAt }: SectionProps): ReactNode {
  return (
    <Card title={<Trans>Box prices</Trans>}>
      <p className={aside}>
        <Trans>Before VAT. Devices pick up new prices when they reconnect; existing orders keep theirs.</Trans>
      </p>
      <div>
        {list.products.map((prices, index) => (
          <ProductRow
            key={prices.id}
            product={PRODUCTS.find(({ id }) => id === prices.id) as Product}
            prices={prices}
            change={(part) => change({ products: list.products.with(index, { ...prices, ...part }) })}
            errorAt={(path) => errorAt(`products.${index}.${path}`)}
          />
        ))}
      </div>
    </Card>
  )
}
