import { msg } from '@lingui/core/macro'
import { findProduct, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { type Place, pathTo } from '#domain/site/routes.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import { PRODUCT_STORIES } from '#features/catalog/product-texts.ts'
import { productTitle } from '#i18n/labels.ts'
import { I18N } from '#i18n/texts.ts'
import { previewPathOf } from '#shell/head-tags.ts'

function productData(product: Product, { language }: Place, origin: string): object {
  const i18n = I18N[language]
  const url = origin + pathTo('product', language, slugOfProduct(product))
  const story = PRODUCT_STORIES[product.name]
  const { unitsPerBox } = product
  const price = { price: (product.boxPriceMills / 1000).toFixed(2), priceCurrency: 'EUR' }
  return {
    '@type': 'Product',
    name: i18n.t(productTitle(product)),
    description: story ? i18n.t(story.description) : product.description,
    sku: product.name,
    image: origin + previewPathOf(product),
    brand: { '@type': 'Brand', name: 'Bullcup' },
    url,
    offers: {
      '@type': 'Offer',
      url,
      name: i18n.t(msg`One box of ${unitsPerBox}, before VAT and shipping`),
      ...price,
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        ...price,
        valueAddedTaxIncluded: false,
        // C62 is the UN/CEFACT code for one piece.
        referenceQuantity: { '@type': 'QuantitativeValue', value: unitsPerBox, unitCode: 'C62' },
      },
      availability: `https://schema.org/${product.withdrawn ? 'Discontinued' : 'InStock'}`,
    },
  }
}

/** JSON-LD for a public page: the organisation, the website, the breadcrumb and, on its own page, a product. */
export function structuredData(place: Place, page: { title: string; url: string }, snapshot: Snapshot): object[] {
  const { origin, company } = snapshot
  const home = { title: 'Bullcup', url: origin + pathTo('home', place.language) }
  const trail = place.route === 'home' ? [home] : [home, page]
  const product = place.route === 'product' && findProduct(snapshot.products, place.param ?? '')
  const things = [
    {
      '@type': 'Organization',
      name: 'Bullcup',
      url: `${origin}/`,
      logo: `${origin}/icons/icon-512.png`,
      legalName: company.legalName || undefined,
      address: company.address || undefined,
      telephone: company.phone || undefined,
      email: company.email || undefined,
    },
    { '@type': 'WebSite', name: 'Bullcup', url: home.url, inLanguage: place.language },
    {
      '@type': 'BreadcrumbList',
      itemListElement: trail.map(({ title, url }, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: title,
        item: url,
      })),
    },
    ...(product ? [productData(product, place, origin)] : []),
  ]
  return things.map((thing) => ({ '@context': 'https://schema.org', ...thing }))
}
