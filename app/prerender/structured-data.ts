import { findProduct, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { type Place, pathTo } from '#domain/site/routes.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import { PRODUCT_STORIES } from '#features/catalog/product-texts.ts'
import { productTitle } from '#i18n/labels.ts'
import { I18N } from '#i18n/texts.ts'

function productData(product: Product, { language }: Place, origin: string): object {
  const i18n = I18N[language]
  const url = origin + pathTo('product', language, slugOfProduct(product))
  const story = PRODUCT_STORIES[product.name]
  return {
    '@type': 'Product',
    name: i18n.t(productTitle(product)),
    description: story ? i18n.t(story.description) : product.description,
    sku: product.name,
    image: `${origin}/products/${slugOfProduct(product)}.png`,
    brand: { '@type': 'Brand', name: 'Bullcup' },
    url,
    offers: {
      '@type': 'Offer',
      url,
      price: (product.boxPriceMills / 1000).toFixed(2),
      priceCurrency: 'EUR',
      availability: `https://schema.org/${product.withdrawn ? 'Discontinued' : 'InStock'}`,
    },
  }
}

function productsShown({ route, param = '' }: Place, products: Product[]): Product[] {
  if (route === 'home') return products.filter((product) => !product.withdrawn)
  const product = findProduct(products, param)
  return product ? [product] : []
}

/** JSON-LD for a public page: the organisation, the website, the breadcrumb and the products that it shows. */
export function structuredData(place: Place, page: { title: string; url: string }, snapshot: Snapshot): object[] {
  const { origin, company } = snapshot
  const home = { title: 'Bullcup', url: origin + pathTo('home', place.language) }
  const trail = place.route === 'home' ? [home] : [home, page]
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
    ...productsShown(place, snapshot.products).map((product) => productData(product, place, origin)),
  ]
  return things.map((thing) => ({ '@context': 'https://schema.org', ...thing }))
}
