import { slugOfProduct } from '#domain/catalog/catalog.ts'
import { LANGUAGES, type Language } from '#domain/language.ts'
import { pathTo, ROUTE_NAMES, ROUTES, type RouteName } from '#domain/site/routes.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import { escapeMarkup } from './markup.ts'

function entriesOf(origin: string, route: RouteName, param?: string): string[] {
  const urlIn = (language: Language): string => escapeMarkup(origin + pathTo(route, language, param))
  const alternate = (hreflang: string, language: Language): string =>
    `<xhtml:link rel="alternate" hreflang="${hreflang}" href="${urlIn(language)}"/>`
  const alternates = [...LANGUAGES.map((language) => alternate(language, language)), alternate('x-default', 'en')]
  return LANGUAGES.map((language) => `<url><loc>${urlIn(language)}</loc>${alternates.join('')}</url>`)
}

export function renderSitemap({ origin, products }: Snapshot): string {
  const slugs = products.filter((product) => !product.withdrawn).map(slugOfProduct)
  const entries = ROUTE_NAMES.filter((route) => !ROUTES[route].isPrivate).flatMap((route) =>
    ROUTES[route].hasParam ? slugs.flatMap((slug) => entriesOf(origin, route, slug)) : entriesOf(origin, route),
  )
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>\n',
  ].join('\n')
}

/** Private pages are not listed here: a crawler has to open them to read their noindex. */
export function renderRobots({ origin }: Snapshot): string {
  return `User-agent: *\nDisallow: /api/\n\nSitemap: ${origin}/sitemap.xml\n`
}
