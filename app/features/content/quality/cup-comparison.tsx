import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Cup } from '#cup/cup.tsx'
import { boxChoicesOf, type CupProduct, isCup, slugOfProduct } from '#domain/catalog/catalog.ts'
import { CUP_COLORS } from '#domain/catalog/cup-options.ts'
import { boxesCents } from '#domain/pricing/pricing.ts'
import { productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'
import { Section } from '#ui/section.tsx'

const table = css({
  width: 'full',
  minWidth: '44rem',
  tableLayout: 'fixed',
  textAlign: 'center',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th, td)': { padding: '3' },
  '& thead th': { verticalAlign: 'top', paddingTop: '6' },
  '& tbody tr': { borderTop: '1px solid {colors.line}' },
  '& tr > :first-child': {
    position: 'sticky',
    left: '0',
    background: 'surface',
    textAlign: 'start',
    fontSize: 'sm',
    lg: { paddingLeft: '6' },
  },
})

function lowestCupCents(product: CupProduct): number {
  return Math.min(...boxChoicesOf(product).map((boxes) => boxesCents(product, boxes) / (boxes * product.unitsPerBox)))
}

export function CupComparison(): ReactNode {
  const { t } = useLingui()
  const { money, number, unitPrice } = useFormats()
  const cups = useSnapshot()
    .products.filter(isCup)
    .filter((product) => !product.withdrawn)
  const rows: [string, (product: CupProduct) => string][] = [
    [t`Capacity`, ({ cup }) => `${number(cup.volumeMl / 10)} cl`],
    [t`Height`, ({ cup }) => `${number(cup.dimensions.heightMm)} mm${cup.dimensions.measured ? '' : '*'}`],
    [t`Rim diameter`, ({ cup }) => `${number(cup.dimensions.topDiameterMm)} mm${cup.dimensions.measured ? '' : '*'}`],
    [t`Cups per box`, (product) => number(product.unitsPerBox)],
    [t`Price of one box`, (product) => money(boxesCents(product, 1))],
    [t`Lowest price per cup`, (product) => unitPrice(lowestCupCents(product))],
  ]
  return (
    <Section tone="sunken" className={stack({ gap: 6 })}>
      <Heading eyebrow={t`The range`} title={t`From half-pint to maxi, side by side`} />
      <section aria-label={t`Comparison of the cups`} className={css({ layerStyle: 'card', overflowX: 'auto' })}>
        <table className={table}>
          <thead>
            <tr>
              <td />
              {cups.map((product, index) => (
                <th key={product.id} scope="col">
                  <RouteLink to="product" param={slugOfProduct(product)} className={textLink}>
                    <Cup
                      product={product}
                      cupColor={CUP_COLORS[index + 1]}
                      inkColor="Black C"
                      toScale
                      className={css({ height: { base: '28', lg: '48' }, marginInline: 'auto' })}
                    />
                    {t(productTitle(product))}
                  </RouteLink>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, valueFor]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {cups.map((product) => (
                  <td key={product.id}>{valueFor(product)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p className={css({ fontSize: 'sm', color: 'muted' })}>
        {cups.some(({ cup }) => !cup.dimensions.measured) && (
          <Trans>* Nominal: worked out from the capacity, not measured.</Trans>
        )}{' '}
        <Trans>Prices exclude VAT and shipping. The price per cup depends on the number of boxes.</Trans>
      </p>
    </Section>
  )
}
