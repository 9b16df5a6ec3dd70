import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays, shopDay } from '#domain/days.ts'
import type { Visit } from '#domain/visits/statistics.ts'
import { isWithin } from '#domain/visits/statistics.ts'
import { totalsOfVisits } from '#domain/visits/visit-totals.ts'
import { temporaryFolder } from '../../testing/test-shop.ts'
import { DataFolder } from '../data-folder.ts'
import { VisitStore } from './visit-store.ts'

const FIRST_DAY = '2025-12-20'
/** Out of order, with many ties, and with more on the first day than one file takes. */
const hours = fc.oneof(fc.nat(5), fc.nat(24 * 50))
const VISITS: Visit[] = fc.sample(hours, { seed: 4, numRuns: 2500 }).map((hour, index) => ({
  id: `visit ${index}`,
  timestamp: new Date(Date.parse(FIRST_DAY) + hour * 3_600_000).toISOString(),
  city: null,
  country: ['ES', 'FR', null][index % 3] ?? null,
  path: ['/', '/wash'][index % 2] ?? '/',
  timeSpent: index % 60,
  device: 'tablet',
  referrer: '',
}))

test('any range sums and pages to exactly its visits, newest first', async () => {
  const folder = new DataFolder(await temporaryFolder())
  const writer = await new VisitStore(folder).open()
  await Promise.all(VISITS.map((visit) => writer.add(visit)))
  const reopened = await new VisitStore(folder).open()
  expect(await Promise.all(VISITS.map((visit) => reopened.add(visit)))).not.toContain(true)

  const day = fc.option(
    fc.integer({ min: -1, max: 52 }).map((days) => addDays(FIRST_DAY, days)),
    { nil: undefined },
  )
  const queries = fc.record({ from: day, to: day, limit: fc.integer({ min: 100, max: 900 }) })
  const days = new Map(VISITS.map((visit) => [visit, shopDay(new Date(visit.timestamp))]))
  const check = fc.asyncProperty(queries, fc.constantFrom(writer, reopened), async (query, store) => {
    const expected = VISITS.filter((visit) => isWithin(query, days.get(visit) ?? ''))
    expect(store.totals.sum(query)).toEqual(totalsOfVisits(expected))
    const paged: string[] = []
    let cursor: string | undefined
    do {
      const page = await store.page({ ...query, cursor })
      expect(page.total).toBe(expected.length)
      paged.push(...page.visits.map(({ timestamp, id }) => timestamp + id))
      cursor = page.next ?? undefined
    } while (cursor)
    expect(paged).toEqual(
      expected
        .map(({ timestamp, id }) => timestamp + id)
        .sort()
        .reverse(),
    )
  })
  await fc.assert(check, { seed: 4, numRuns: 40 })
})
