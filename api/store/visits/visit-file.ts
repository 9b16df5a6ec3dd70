import * as v from 'valibot'
import { moment, text, whole } from '#domain/plain.ts'
import { storedVisitSchema, type Visit } from '#domain/visits/statistics.ts'
import { totalsOfVisits, type VisitTotals } from '#domain/visits/visit-totals.ts'
import type { Format } from '../format.ts'

const countsSchema = v.array(v.tuple([text, whole]))

/** What is left of a file's visits once their detail has expired. */
const keptTotalsSchema = v.object({
  pages: v.array(v.object({ path: text, visits: whole, seconds: whole, lastVisit: moment, countries: countsSchema })),
  devices: countsSchema,
  referrers: countsSchema,
})
type KeptTotals = v.InferOutput<typeof keptTotalsSchema>

/** A file holds visits of one day, and in the end only their totals. One write turns the one into the other. */
export type VisitFile = Visit[] | KeptTotals

const visitsSchema = v.array(storedVisitSchema)

export const VISIT_FILE_FORMAT: Format<VisitFile> = {
  schema: v.lazy((file) => (Array.isArray(file) ? visitsSchema : keptTotalsSchema)),
  upgrades: [],
}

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
