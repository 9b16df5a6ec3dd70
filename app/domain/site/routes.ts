import { LANGUAGES, type Language } from '../language.ts'

type OneFor<List> = { readonly [Position in keyof List]: string }

interface Route {
  /** In the order of LANGUAGES. */
  slugs: OneFor<typeof LANGUAGES>
  /** Other slugs that open the same screen. */
  aliases?: Partial<Record<Language, string>>
  /** Whether one more path segment follows, such as a product's name. */
  hasParam?: true
  /** Whether any path may follow, for the screen's own nested routes. */
  hasSubPaths?: true
  /** Left out of the sitemap and marked noindex. */
  isPrivate?: true
}

const TABLE = {
  home: {
    slugs: ['', '', '', '', ''],
    aliases: {
      es: 'vasos-reutilizables',
      fr: 'gobelets-reutilisables',
      de: 'mehrwegbecher',
      it: 'bicchieri-riutilizzabili',
    },
  },
  howItWorks: { slugs: ['how-it-works', 'como-funciona', 'comment-ca-marche', 'wie-es-funktioniert', 'come-funziona'] },
  quality: { slugs: ['quality', 'calidad', 'qualite', 'qualitat', 'qualita'] },
  contact: { slugs: ['contact', 'contacto', 'contact', 'kontakt', 'contatto'] },
  quote: { slugs: ['quote', 'presupuesto', 'devis', 'angebot', 'preventivo'] },
  wash: { slugs: ['wash', 'lavado', 'lavage', 'waschen', 'lavaggio'] },
  rfid: { slugs: ['rfid', 'rfid', 'rfid', 'rfid', 'rfid'] },
  about: { slugs: ['about-us', 'quienes-somos', 'qui-sommes-nous', 'uber-uns', 'chi-siamo'] },
  disclaimer: { slugs: ['disclaimer', 'aviso-legal', 'mentions-legales', 'impressum', 'note-legali'] },
  product: { slugs: ['products', 'productos', 'produits', 'produkte', 'prodotti'], hasParam: true },
  planner: { slugs: ['planner', 'calculadora', 'calculateur', 'mengenrechner', 'calcolatore'] },
  sharedCart: {
    slugs: ['shared-cart', 'carrito-compartido', 'panier-partage', 'geteilter-warenkorb', 'carrello-condiviso'],
    isPrivate: true,
  },
  confirmation: {
    slugs: [
      'order-confirmation',
      'order-confirmation',
      'order-confirmation',
      'order-confirmation',
      'order-confirmation',
    ],
    isPrivate: true,
  },
  myOrders: {
    slugs: ['my-orders', 'mis-pedidos', 'mes-commandes', 'meine-bestellungen', 'i-miei-ordini'],
    isPrivate: true,
  },
  /** The buyer's private page. Its token is in the fragment, which reaches no log and no referrer. */
  tracking: { slugs: ['order', 'pedido', 'commande', 'bestellung', 'ordine'], isPrivate: true },
  owner: {
    slugs: ['stats', 'estadisticas', 'statistiques', 'statistiken', 'statistiche'],
    aliases: { es: 'stats', fr: 'stats', de: 'stats', it: 'stats' },
    hasSubPaths: true,
    isPrivate: true,
  },
} satisfies Record<string, Route>

export type RouteName = keyof typeof TABLE
export const ROUTES: Record<RouteName, Route> = TABLE
export const ROUTE_NAMES = Object.keys(TABLE) as RouteName[]

export interface Place {
  language: Language
  /** Undefined where no screen has this path. */
  route: RouteName | undefined
  param?: string | undefined
  /** What follows the slug of a route with sub-paths, as it was written. */
  subPath?: string | undefined
}

/** The route's own slug, then its alias. */
function slugsOf(route: RouteName, language: Language): string[] {
  const { slugs, aliases } = ROUTES[route]
  return [slugs[LANGUAGES.indexOf(language)], aliases?.[language]].filter((slug) => slug !== undefined)
}

function pathIn(language: Language, ...segments: (string | undefined)[]): string {
  return `/${[language === 'en' ? '' : language, ...segments].filter(Boolean).join('/')}`
}

/** `rest` is the route's param or its sub-path. */
export function pathTo(route: RouteName, language: Language, rest?: string): string {
  return pathIn(language, slugsOf(route, language)[0], rest)
}

/** Every path that opens a route, as the router writes them. */
export function patternsOf(route: RouteName): string[] {
  const { hasParam, hasSubPaths } = ROUTES[route]
  const rest = (hasParam && ':param') ?? (hasSubPaths && '*')
  return LANGUAGES.flatMap((language) => slugsOf(route, language).map((slug) => pathIn(language, slug, rest)))
}

/** Reads a segment as the router does: in any case, and with its escapes undone. */
function wordOf(segment: string): string {
  try {
    return decodeURIComponent(segment).toLowerCase()
  } catch {
    return segment
  }
}

/** Where a path leads, for the parts that have no router: the server, the service worker and the page's frame. */
export function placeOf(pathname: string): Place {
  const segments = pathname.split('/').filter(Boolean)
  const prefix = LANGUAGES.find((language) => language !== 'en' && language === wordOf(segments[0] ?? ''))
  const language = prefix ?? 'en'
  const [slug = '', ...rest] = prefix ? segments.slice(1) : segments
  const word = wordOf(slug)
  const route = ROUTE_NAMES.find((name) => slugsOf(name, language).includes(word))
  if (!route) return { language, route }
  const { hasParam, hasSubPaths } = ROUTES[route]
  if (hasSubPaths) return { language, route, subPath: rest.join('/') || undefined }
  if (rest.length !== (hasParam ? 1 : 0)) return { language, route: undefined }
  return { language, route, param: rest[0]?.toLowerCase() }
}
