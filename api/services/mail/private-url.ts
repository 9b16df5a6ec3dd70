import type { Language } from '#domain/language.ts'
import { pathTo } from '#domain/site/routes.ts'

interface Linked {
  language: Language
  trackingToken: string
}

/** The address of an order's private page. With `?again`, it opens at the offer to order the same again. */
export function privateUrl({ language, trackingToken }: Linked, origin: string, query: '' | '?again' = ''): string {
  return `${origin}${pathTo('tracking', language)}${query}#${trackingToken}`
}
