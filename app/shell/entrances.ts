import { LANGUAGES, type Language } from '#domain/language.ts'
import { pathTo, type RouteName } from '#domain/site/routes.ts'
import { SHORTCUT_ROUTES, shortcutTo } from '#domain/site/shortcuts.ts'

/** Addresses whose language the visitor did not choose, and the same screen in each language. */
export interface Entrance {
  from: string[]
  to: Record<string, string>
}

function entrance(route: RouteName, from: string[]): Entrance {
  return { from, to: Object.fromEntries(LANGUAGES.map((language) => [language, pathTo(route, language)])) }
}

const cartLinkIn = (language: Language): string => pathTo('sharedCart', language)

export const ENTRANCES = [
  entrance('home', ['/']),
  entrance('sharedCart', LANGUAGES.map(cartLinkIn)),
  ...SHORTCUT_ROUTES.map((route) => entrance(route, [shortcutTo(route)])),
]

/** Where to open instead, if anywhere. It also runs inline in a rendered page, so it uses nothing from outside itself. */
export function addressInSavedLanguage(entrances: Entrance[], languageKey: string): string | undefined {
  const { pathname, search, hash } = location
  const found = entrances.find(({ from }) => from.includes(pathname) || from.includes(pathname + search))
  try {
    const path = found?.to[localStorage.getItem(languageKey) ?? '']
    return typeof path === 'string' && path !== pathname ? path + search + hash : undefined
  } catch {
    return undefined
  }
}
