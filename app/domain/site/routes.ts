import { LANGUAGES, type Language } from '../language.ts'

type OneFor<List> = { readonly [Position in keyof List]: string }

interface Route {
  /** In the order of LANGUAGES. */
  slugs: OneFor<typeof LANGUAGES>
  /** Other slugs that open the same screen. */
  aliases?: Partial<Record<Language, string>>
  /** Whether one more path segment follows, such as a product's name. */
  hasParam?: true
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
}

function slugOf(route: RouteName, language: Language): string | undefined {
  return ROUTES[route].slugs[LANGUAGES.indexOf(language)]
}

export function pathTo(route: RouteName, language: Language, param?: string): string {
  const segments = [language === 'en' ? '' : language, slugOf(route, language), param]
  return `/${segments.filter(Boolean).join('/')}`
}

export function placeOf(pathname: string): Place {
  const segments = pathname.toLowerCase().split('/').filter(Boolean)
  const prefix = LANGUAGES.find((language) => language !== 'en' && language === segments[0])
  const language = prefix ?? 'en'
  const [slug = '', param, ...rest] = prefix ? segments.slice(1) : segments
  const route = ROUTE_NAMES.find(
    (name) =>
      (slug === slugOf(name, language) || slug === ROUTES[name].aliases?.[language]) &&
      Boolean(ROUTES[name].hasParam) === (param !== undefined) &&
      rest.length === 0,
  )
  return { language, route, param: route && param }
}
