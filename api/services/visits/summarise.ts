import { placeOf } from '#domain/site/routes.ts'
import { type DayCount, OTHERS, type Share, type Statistics } from '#domain/visits/statistics.ts'
import { count, type Tally, type VisitTotals } from '#domain/visits/visit-totals.ts'

const TOP_COUNTRIES = 3

function sharesOf(tally: Tally): Share[] {
  return [...tally]
    .map(([name, visits]) => ({ name, visits }))
    .sort((a, b) => b.visits - a.visits || (a.name < b.name ? -1 : 1))
}

/** The cards and the breakdowns, largest first. */
export function summarise(totals: VisitTotals): Pick<Statistics, 'pageStats' | 'breakdowns'> {
  const countries: Tally = new Map()
  const languages: Tally = new Map()
  for (const [path, page] of totals.pages) {
    count(languages, path === OTHERS ? OTHERS : placeOf(path).language, page.visits)
    for (const [country, visits] of page.countries) count(countries, country, visits)
  }
  const pageStats = [...totals.pages].map(([path, page]) => ({
    path,
    totalVisits: page.visits,
    avgTimeSpent: page.seconds / page.visits,
    lastVisit: page.lastVisit,
    topCountries: sharesOf(page.countries)
      .map(({ name }) => name)
      .filter(Boolean)
      .slice(0, TOP_COUNTRIES),
  }))
  return {
    pageStats: pageStats.sort((a, b) => b.totalVisits - a.totalVisits || (a.path < b.path ? -1 : 1)),
    breakdowns: {
      country: sharesOf(countries),
      language: sharesOf(languages),
      device: sharesOf(totals.devices),
      referrer: sharesOf(totals.referrers),
    },
  }
}

export function dayCounts(visits: Tally, orders: Tally): DayCount[] {
  return [...new Set([...visits.keys(), ...orders.keys()])]
    .sort()
    .map((day) => ({ day, visits: visits.get(day) ?? 0, orders: orders.get(day) ?? 0 }))
}
