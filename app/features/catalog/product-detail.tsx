import { Trans, useLingui } from '@lingui/react/macro'
import { Download } from 'lucide-react'
import type { ReactNode } from 'react'
import { pathOf } from '#domain/api/address.ts'
import { type CupProduct, isCup, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { button } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { BuyButton } from './buy-button.tsx'
import { OtherSizes } from './other-sizes.tsx'
import { Poster } from './poster.tsx'
import { PriceTable } from './price-table.tsx'
import { Prices } from './prices.tsx'
import { ProductFeatures } from './product-features.tsx'
import { Promotion } from './promotion.tsx'

const twoColumns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: { base: '6', lg: '16' },
})

function PricesAndTemplate({ product }: { product: CupProduct }): ReactNode {
  const { heightMm, topDiameterMm, measured } = product.cup.dimensions
  const template = pathOf('GET /api/products/{name}/template.pdf', {
    params: { name: slugOfProduct(product) },
    query: { language: useLanguage() },
  })
  return (
    <Section tone="sunken" space="tight" className={twoColumns}>
      <div className={cx(stack(), css({ justifyItems: 'start' }))}>
        <Heading title={<Trans>Prices by quantity</Trans>}>
          <Trans>Printing in one ink is included. VAT and shipping are added on the pro-forma.</Trans>
        </Heading>
        <p className={css({ color: 'muted' })}>
          {measured ? (
            <Trans>
              Size: {heightMm} mm high, {topDiameterMm} mm across the rim.
            </Trans>
          ) : (
            <Trans>
              Nominal size: {heightMm} mm high, {topDiameterMm} mm across the rim.
            </Trans>
          )}
        </p>
        <a href={template} target="_blank" rel="noreferrer" className={button()}>
          <Download size={18} />
          <Trans>Design template (PDF, needs a connection)</Trans>
        </a>
      </div>
      <PriceTable product={product} />
    </Section>
  )
}

export function ProductDetail({
  product,
  headline,
  description,
}: {
  product: Product
  headline: string
  description: string
}): ReactNode {
  const { t } = useLingui()
  const { unitsPerBox } = product
  const title = t(productTitle(product))
  return (
    <>
      <Section space="tight" className={twoColumns}>
        <div className={stack({ gap: 2 })}>
          <Poster
            product={product}
            alt={isCup(product) ? t`${title}, with a sample design` : title}
            fetchPriority="high"
            className={css({ aspectRatio: { base: '5 / 4', md: '9 / 8' }, borderRadius: 'lg' })}
          />
          {isCup(product) && <OtherSizes current={product} />}
        </div>
        <div className={cx(stack(), css({ alignSelf: 'center' }))}>
          <h1 className={css({ textStyle: 'title' })}>{headline}</h1>
          <div className={row({ gap: 2 })}>
            {isCup(product) && <Badge tone="success">{`${product.cup.volumeMl / 10}cl`}</Badge>}
            <Badge>
              <Trans>{unitsPerBox} units per box</Trans>
            </Badge>
          </div>
          <Prices product={product} />
          <BuyButton product={product} />
          <p className={css({ color: 'muted' })}>{description}</p>
          <ProductFeatures product={product} />
          <Promotion />
        </div>
      </Section>
      {isCup(product) && <PricesAndTemplate product={product} />}
    </>
  )
}
