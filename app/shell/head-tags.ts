import { findProduct, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { FORMAT_LOCALES, LANGUAGES } from '#domain/language.ts'
import { type Place, pathTo, ROUTES } from '#domain/site/routes.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import type { PageFacts } from '#ui/navigation/page-meta.tsx'

export type HeadTag = [name: 'meta' | 'link', attributes: Record<string, string>]

/** Marks the tags that belong to one page, so that the next page can replace them. */
export const PAGE_TAG = 'data-page'

export function titleOf({ title }: PageFacts): string {
  return title.includes('Bullcup') ? title : `${title} | Bullcup`
}

export const previewPathOf = (product?: Product): string =>
  product ? `/products/${slugOfProduct(product)}.jpg` : '/social.jpg'

export function headTags(facts: PageFacts, place: Place, { origin, products }: Snapshot): HeadTag[] {
  const { route, language } = place
  const meta = (name: string, content: string): HeadTag => ['meta', { name, content }]
  const social = (name: string, content: string): HeadTag => ['meta', { property: `og:${name}`, content }]
  const described = [meta('description', facts.description), meta('keywords', facts.keywords ?? facts.title)]
  if (!route || facts.isMissing || ROUTES[route].isPrivate) return [...described, meta('robots', 'noindex')]

  const product = place.param ? findProduct(products, place.param) : undefined
  const urlIn = (other: Place['language']): string => origin + pathTo(route, other, product && slugOfProduct(product))
  const alternate = (hreflang: string, href: string): HeadTag => ['link', { rel: 'alternate', hreflang, href }]
  return [
    ...described,
    ['link', { rel: 'canonical', href: urlIn(language) }],
    ...LANGUAGES.map((other) => alternate(other, urlIn(other))),
    alternate('x-default', urlIn('en')),
    social('type', 'website'),
    social('site_name', 'Bullcup'),
    social('title', titleOf(facts)),
    social('description', facts.description),
    social('url', urlIn(language)),
    social('locale', FORMAT_LOCALES[language].replace('-', '_')),
    social('image', origin + previewPathOf(product)),
    meta('twitter:card', 'summary_large_image'),
  ]
}
