import { PRODUCTS, slugOfProduct } from '#domain/catalog/catalog.ts'
import type { Language } from '#domain/language.ts'
import { pathTo, ROUTE_NAMES, ROUTES } from '#domain/site/routes.ts'

/** Every page that a search engine may list. */
export function publicPaths(language: Language): string[] {
  return ROUTE_NAMES.filter((route) => !ROUTES[route].isPrivate).flatMap((route) =>
    ROUTES[route].hasParam
      ? PRODUCTS.map((product) => pathTo(route, language, slugOfProduct(product)))
      : pathTo(route, language),
  )
}

/** Every page that opens by itself. The confirmation needs an order first. */
export function allPaths(language: Language): string[] {
  const privateRoutes = ROUTE_NAMES.filter((route) => ROUTES[route].isPrivate && route !== 'confirmation')
  return [...publicPaths(language), ...privateRoutes.map((route) => pathTo(route, language))]
}
