import { findProduct, PRODUCTS } from '../catalog/catalog.ts'
import { placeOf } from '../site/routes.ts'
import { OTHERS, type Visit } from './statistics.ts'

export type Tally = Map<string, number>

interface PageTotals {
  visits: number
  seconds: number
  lastVisit: string
  countries: Tally
}

/** All that the statistics need to know of some visits. Totals add up, and do not grow with the visits. */
export interface VisitTotals {
  pages: Map<string, PageTotals>
  devices: Tally
  referrers: Tally
}

/** Anyone can report any path or referrer, so only this many are told apart. The shop's own pages always are. */
const MOST_NAMES = 300

/** Asked before one more such name is told apart. */
type Admit = () => boolean
const always: Admit = () => true

export function noTotals(): VisitTotals {
  return { pages: new Map(), devices: new Map(), referrers: new Map() }
}

export function count(tally: Tally, name: string, visits: number): void {
  tally.set(name, (tally.get(name) ?? 0) + visits)
}

function pageIn({ pages }: VisitTotals, path: string, admit = always): PageTotals {
  const name = pages.has(path) || isShopPage(path) || (pages.size < MOST_NAMES && admit()) ? path : OTHERS
  const page = pages.get(name) ?? { visits: 0, seconds: 0, lastVisit: '', countries: new Map() }
  pages.set(name, page)
  return page
}

function isShopPage(path: string): boolean {
  const { route, param } = placeOf(path)
  return route !== undefined && (param === undefined || findProduct(PRODUCTS, param) !== undefined)
}

function countReferrer({ referrers }: VisitTotals, site: string, visits: number, admit = always): void {
  const isToldApart = site === '' || referrers.has(site) || (referrers.size < MOST_NAMES && admit())
  count(referrers, isToldApart ? site : OTHERS, visits)
}

function addVisit(totals: VisitTotals, visit: Visit): void {
  const page = pageIn(totals, visit.path)
  page.visits += 1
  page.seconds += visit.timeSpent
  if (visit.timestamp > page.lastVisit) page.lastVisit = visit.timestamp
  count(page.countries, visit.country ?? '', 1)
  count(totals.devices, visit.device, 1)
  if (visit.referrer !== null) countReferrer(totals, visit.referrer, 1)
}

export function addTotals(totals: VisitTotals, more: VisitTotals, admit = always): void {
  for (const [path, { visits, seconds, lastVisit, countries }] of more.pages) {
    const page = pageIn(totals, path, admit)
    page.visits += visits
    page.seconds += seconds
    if (lastVisit > page.lastVisit) page.lastVisit = lastVisit
    for (const [country, visits] of countries) count(page.countries, country, visits)
  }
  for (const [device, visits] of more.devices) count(totals.devices, device, visits)
  for (const [site, visits] of more.referrers) countReferrer(totals, site, visits, admit)
}

export function visitsIn(totals: VisitTotals): number {
  return [...totals.devices.values()].reduce((sum, visits) => sum + visits, 0)
}

export function totalsOfVisits(visits: Visit[]): VisitTotals {
  const totals = noTotals()
  for (const visit of visits) addVisit(totals, visit)
  return totals
}
