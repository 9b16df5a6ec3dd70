import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { startShop, type TestShop } from '../testing/test-shop.ts'

const VISIT = { path: '/wash', timeSpent: 10, userAgent: 'Mozilla/5.0 (iPad) Safari/604.1', referrer: '' }

const send = (shop: TestShop, changes: object, headers?: Record<string, string>) =>
  shop.post('/api/analytics/page-visit', { ...VISIT, ...changes }, headers)
const sendAll = (shop: TestShop, visits: object[]) =>
  shop.post('/api/analytics/page-visits', { visits: visits.map((changes) => ({ ...VISIT, ...changes })) })
const statsOf = async (shop: TestShop, query = '') =>
  (await (await shop.signIn()).get(`/api/analytics/stats${query}`)).body

function setClock(moment: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(moment), shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

async function storedText({ dataDir }: TestShop) {
  const names = await readdir(join(dataDir, 'visits'))
  return (await Promise.all(names.map((name) => readFile(join(dataDir, 'visits', name), 'utf8')))).join('')
}

test('visits add up to the cards, the days and the breakdowns', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  await sendAll(shop, [
    { timestamp: '2026-07-01T21:59:00Z', timeZone: 'Europe/Paris', referrer: 'https://www.example.org/a?b' },
    { timestamp: '2026-07-01T22:01:00Z', timeZone: 'Europe/Madrid', timeSpent: 21, referrer: `${shop.url}/` },
    { timestamp: '2026-07-02T08:00:00Z', timeZone: 'Europe/Madrid', timeSpent: 2 },
    { timestamp: '2026-07-03T08:00:00Z', path: '/de', userAgent: 'Mozilla/5.0 (iPhone) Mobile/15E148' },
  ])
  await shop.order({ placedOffline: true, placedAt: '2026-07-03T12:00:00Z' })
  await shop.order()

  const stats = await statsOf(shop)
  expect(stats.visits[0]).toMatchObject({
    timestamp: '2026-07-03T08:00:00.000Z',
    city: null,
    country: null,
    path: '/de',
  })
  expect(stats.pageStats[0]).toEqual({
    path: '/wash',
    totalVisits: 3,
    avgTimeSpent: 11,
    lastVisit: '2026-07-02T08:00:00.000Z',
    topCountries: ['ES', 'FR'],
  })
  expect(stats.days.map(Object.values)).toEqual([
    ['2026-07-01', 1, 0],
    ['2026-07-02', 2, 0],
    ['2026-07-03', 1, 1],
    ['2026-07-10', 0, 1],
  ])
  const shares = (name: string) => stats.breakdowns[name].flatMap(Object.values)
  expect(shares('country')).toEqual(['ES', 2, '', 1, 'FR', 1])
  expect(shares('language')).toEqual(['en', 3, 'de', 1])
  expect(shares('device')).toEqual(['tablet', 3, 'phone', 1])
  expect(shares('referrer')).toEqual(['', 2, 'example.org', 1])
  expect(stats.orders).toMatchObject({ total: 2, placedOffline: 1 })
  expect(Math.round(stats.orders.averageWaitSeconds / 86_400)).toBe(7)

  const oneDay = await statsOf(shop, '?from=2026-07-02&to=2026-07-02')
  expect([oneDay.total, oneDay.pageStats.length, oneDay.orders.total]).toEqual([2, 1, 0])
  await shop.restart()
  expect(await statsOf(shop)).toEqual(stats)
})

test('an id counts once: at the same moment, after a restart, and on another day', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  const answers = await Promise.all(Array.from({ length: 20 }, () => sendAll(shop, [{ id: 'one' }, { id: 'ONE' }])))
  expect(answers.filter(({ body }) => body.counted > 0).map(({ body }) => body.counted)).toEqual([1])
  await shop.restart()
  vi.setSystemTime('2026-09-01T00:00:00Z')
  expect((await send(shop, { id: 'one' })).body).toMatchObject({ counted: 0, skipped: 1 })
  expect((await statsOf(shop)).total).toBe(1)
})

test('a failed write answers 503 and counts nothing, and the retry counts', async () => {
  const shop = await startShop()
  shop.failWrites(true)
  const answers = await Promise.all([send(shop, { id: 'one' }), send(shop, { id: 'one' })])
  expect(answers.map(({ status }) => status)).toEqual([503, 503])
  shop.failWrites(false)
  expect(await statsOf(shop)).toMatchObject({ total: 0, pageStats: [] })
  expect((await send(shop, { id: 'one' })).body.counted).toBe(1)
})

test('a bad visit does not cost the batch, and a batch holds at most 200', async () => {
  const shop = await startShop()
  const mixed = await sendAll(shop, [{ timeSpent: -1 }, { path: 7 }, {}, { timeSpent: ' 2.6 ', timestamp: 'soon' }])
  expect(mixed.body).toMatchObject({ counted: 2, skipped: 2 })
  expect((await send(shop, { timeSpent: 'long' })).body.fields).toEqual({ timeSpent: 'invalid' })
  expect((await sendAll(shop, Array(200).fill({}))).body.counted).toBe(200)
  expect((await sendAll(shop, Array(201).fill({}))).body.fields).toEqual({ visits: 'too_many' })
})

test("bots, the owner's pages and visitors who opt out are not counted", async () => {
  const shop = await startShop()
  await sendAll(shop, [{ userAgent: 'Googlebot/2.1' }, { path: '/stats?tab=inbox' }, { path: '/es/estadisticas/' }])
  expect((await send(shop, {}, { 'Sec-GPC': '1' })).status).toBe(200)
  expect((await statsOf(shop)).total).toBe(0)
})

test('no address, query, fragment or user agent is stored, and no cookie is set', async () => {
  const shop = await startShop({ trustProxy: true })
  const proxy = { 'X-Forwarded-For': '203.0.113.9', 'CF-IPCountry': 'ES', 'CF-IPCity': 'Valencia' }
  const answer = await send(shop, { path: '/Order/?secret=1#secret', referrer: 'https://example.org/secret' }, proxy)
  expect(answer.headers.get('Set-Cookie')).toBeNull()
  expect((await statsOf(shop)).visits).toMatchObject([{ path: '/order', country: 'ES', city: 'Valencia' }])
  expect(await storedText(shop)).not.toMatch(/secret|203\.0|Mozilla/)
})

test('a clock that is plainly wrong gives way to the time of arrival', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  await sendAll(shop, [{ timestamp: '1970-01-02T00:00:00Z' }, { timestamp: '2031-01-01T00:00:00Z' }])
  await shop.order({ placedOffline: true, placedAt: '1970-01-02T00:00:00Z' })
  expect((await statsOf(shop)).days).toEqual([{ day: '2026-07-10', visits: 2, orders: 1 }])
})

test('an order from a slow clock is listed on the day on which it is counted', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  for (const placedAt of ['2026-07-08T12:00:00Z', '2024-01-01T00:00:00Z', '1970-01-02T00:00:00Z']) {
    await shop.order({ placedAt })
  }
  const owner = await shop.signIn()
  const listed = async (day: string) => (await owner.get(`/api/owner/orders?from=${day}&to=${day}`)).body.total
  expect((await statsOf(shop)).days).toMatchObject([
    { day: '2026-07-08', orders: 1 },
    { day: '2026-07-10', orders: 2 },
  ])
  expect([await listed('2026-07-08'), await listed('2026-07-10')]).toEqual([1, 2])
})

test('detail goes after 25 months, and the totals stay', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  await sendAll(shop, [{ id: 'older', timestamp: '2026-07-09T12:00:00Z', timeZone: 'Europe/Rome' }, { id: 'newer' }])
  for (let month = 1; month < 25; month++) {
    vi.setSystemTime(Date.UTC(2026, 6 + month, 10, 12))
    await send(shop, {})
  }
  const { pageStats, breakdowns, days, visits } = await statsOf(shop)
  expect(visits.slice(-2)).toMatchObject([{ id: 'newer' }, { id: 'older' }])
  vi.setSystemTime('2028-08-10T12:00:00Z')
  const later = { visits: visits.slice(0, -1), total: 25, pageStats, breakdowns, days }
  expect(await statsOf(shop)).toMatchObject(later)
  expect(await storedText(shop)).not.toContain('older')
  await shop.restart()
  expect(await statsOf(shop)).toMatchObject(later)
})

test.each(['2037', '1970'])('a clock that reads %s for days expires no visit', async (year) => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  await send(shop, { id: 'before' })
  for (const day of [`${year}-05-05`, `${year}-05-06`, `${year}-05-07`, '2026-07-14']) {
    vi.setSystemTime(`${day}T12:00:00Z`)
    await shop.restart()
    await send(shop, {})
  }
  expect((await statsOf(shop)).total).toBe(5)
})

test('made-up paths cannot crowd out the pages of the shop', async () => {
  const shop = await startShop()
  for (const batch of ['a', 'b'])
    await sendAll(
      shop,
      Array.from({ length: 200 }, (_, n) => ({ path: `/${batch}${n}` })),
    )
  await send(shop, { path: '/rfid' })
  const { pageStats } = await statsOf(shop)
  expect(pageStats).toHaveLength(302)
  expect(pageStats[0]).toMatchObject({ path: '*', totalVisits: 100 })
  expect(pageStats).toContainEqual(expect.objectContaining({ path: '/rfid' }))
})

test('a bad range or cursor is refused by name', async () => {
  const shop = await startShop()
  expect((await statsOf(shop, '?from=2026-02-30&cursor=x')).fields).toEqual({ from: 'invalid', cursor: 'invalid' })
  expect((await statsOf(shop, '?limit=5001')).message).toContain('1 to 5000 visits')
})

test('a damaged file of visits stops the start and is named', async () => {
  setClock('2026-07-10T12:00:00Z')
  const shop = await startShop()
  await send(shop, {})
  await writeFile(join(shop.dataDir, 'visits/2026-07-10-1.json'), '{"format": 1, "da')
  await expect(shop.restart()).rejects.toThrow('2026-07-10-1.json is damaged')
})
