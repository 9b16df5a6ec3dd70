import type { Visit } from '#domain/visits/statistics.ts'
import { totalsOfVisits, type VisitTotals } from '#domain/visits/visit-totals.ts'

type Counts = [name: string, visits: number][]

/** What is left of a file's visits once their detail has expired. */
interface KeptTotals {
  pages: { path: string; visits: number; seconds: number; lastVisit: string; countries: Counts }[]
  devices: Counts
  referrers: Counts
}

/** A file holds visits of one day, and in the end only their totals. One write turns the one into the other. */
export type VisitFile = Visit[] | KeptTotals

export function visitsOf(file: VisitFile): Visit[] {
  return Array.isArray(file) ? file : []
}

export function totalsOf(file: VisitFile): VisitTotals {
  if (Array.isArray(file)) return totalsOfVisits(file)
  return {
    pages: new Map(file.pages.map(({ path, ...page }) => [path, { ...page, countries: new Map(page.countries) }])),
    devices: new Map(file.devices),
    referrers: new Map(file.referrers),
  }
}

export function withoutDetail(file: VisitFile): KeptTotals {
  const { pages, devices, referrers } = totalsOf(file)
  return {
    pages: [...pages].map(([path, page]) => ({ path, ...page, countries: [...page.countries] })),
    devices: [...devices],
    referrers: [...referrers],
  }
}
