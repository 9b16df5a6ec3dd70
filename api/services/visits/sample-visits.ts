import { PRODUCTS, slugOfProduct } from '#domain/catalog/catalog.ts'
import { DAY_MS } from '#domain/days.ts'
import type { Language } from '#domain/language.ts'
import { pathTo, type RouteName } from '#domain/site/routes.ts'
import type { Device, Visit } from '#domain/visits/statistics.ts'
import type { VisitStore } from '../../store/visits/visit-store.ts'

const PLACES: [country: string | null, city: string | null, Language][] = [
  ['ES', 'Madrid', 'es'],
  ['FR', 'Lyon', 'fr'],
  ['ES', 'Valencia', 'es'],
  ['DE', 'Berlin', 'de'],
  ['IT', 'Milan', 'it'],
  ['IE', 'Dublin', 'en'],
  ['BE', 'Brussels', 'fr'],
  ['ES', null, 'en'],
  ['NL', 'Utrecht', 'en'],
  ['AT', 'Vienna', 'de'],
  ['PT', 'Porto', 'en'],
  [null, null, 'en'],
]
const PAGES: RouteName[] = ['home', 'product', 'howItWorks', 'product', 'planner', 'contact', 'quality', 'wash', 'rfid']
const DEVICES: Device[] = ['tablet', 'phone', 'desktop']
const REFERRERS = [null, '', 'search.example.com', 'social.example.net', 'festivals.example.org']
const BATCH = 2000

/** The same numbers between 0 and 1 on every run. */
function seededRandom(): () => number {
  let state = 1
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}

function sampleVisit(index: number, time: number, random: () => number): Visit {
  /** Favours the first entries. */
  const pick = <Entry>(entries: Entry[]): Entry => entries[Math.floor(random() ** 2 * entries.length)] as Entry
  const [country, city, language] = pick(PLACES)
  const route = pick(PAGES)
  return {
    id: `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`,
    timestamp: new Date(time).toISOString(),
    country,
    city,
    path: pathTo(route, language, route === 'product' ? slugOfProduct(pick(PRODUCTS)) : undefined),
    timeSpent: 2 + Math.floor(random() ** 3 * 180),
    device: pick(DEVICES),
    referrer: pick(REFERRERS),
  }
}

/** Fills a store with made-up visits over the last days, for the demo and the benchmarks. */
export async function addSampleVisits(store: VisitStore, count: number, days: number): Promise<void> {
  const random = seededRandom()
  const start = Date.now() - days * DAY_MS
  const weeks = Math.max(1, Math.round(days / 7))
  /** Traffic grows, and swells once a week. */
  function timeOf(index: number): number {
    const grown = (index / count) ** 0.8
    return start + days * DAY_MS * (grown + (0.4 * Math.sin(grown * weeks * 2 * Math.PI)) / (weeks * 2 * Math.PI))
  }
  for (let first = 0; first < count; first += BATCH) {
    const indexes = Array.from({ length: Math.min(BATCH, count - first) }, (_, offset) => first + offset)
    await Promise.all(indexes.map((index) => store.add(sampleVisit(index, timeOf(index), random))))
  }
}
