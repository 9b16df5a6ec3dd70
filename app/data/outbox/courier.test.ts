import { expect, onTestFinished, test, vi } from 'vitest'
import { SAMPLE_MESSAGE } from '#api/testing/samples.ts'
import { startShop } from '#api/testing/test-shop.ts'
import {
  answering,
  hanging,
  healthy,
  losingAnswers,
  type Network,
  offline,
  openTab,
  order,
  statesOn,
  type Tab,
} from '../testing/test-tab.ts'
import { sendNow, startSending } from './courier.ts'
import { sendMessage } from './messages.ts'
import { type OutboxStatus, watchOutbox } from './status.ts'

const PAGE = '<!doctype html><h1>Log in to the venue’s Wi-Fi</h1>'
const HOUR_MS = 60 * 60_000

test.each<[string, Network]>([
  ['a login page with 200', answering(200, PAGE)],
  ['a login page that answers in JSON', answering(200, '{"id":"guest","ok":true}')],
  ['an answer of null', answering(200, 'null')],
  ['another order’s receipt', answering(201, '{"id":"BC-2026-00001","key":"another"}')],
  ['a redirect', answering(302, '', { Location: '/login' })],
  ...[403, 404, 413, 422].map((status): [string, Network] => [`a proxy’s ${status} in HTML`, answering(status, PAGE)]),
  ['a proxy’s 403 in JSON', answering(403, '{"code":"blocked","message":"Blocked"}')],
  ['an answer lost after the order was stored', losingAnswers],
])('after %s the order still waits, and then arrives once', async (_name, network) => {
  const shop = await startShop()
  const tab = openTab(shop)
  await order(tab)
  tab.network = network
  expect(await sendNow(tab)).toMatchObject({ waiting: 1, refused: 0, isReachable: false })
  tab.network = healthy
  expect(await sendNow(tab)).toMatchObject({ waiting: 0, refused: 0, isReachable: true })
  expect(shop.services.stores.orders.index.all).toHaveLength(1)
})

/** Runs the courier for an hour of made-up time, and gives the moment of each request. */
async function hourOf(network: Network, tab: Tab): Promise<number[]> {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const moments: number[] = []
  tab.network = (request, pass) => {
    moments.push(Date.now())
    return network(request, pass)
  }
  const stop = startSending(tab)
  for (const end = Date.now() + HOUR_MS; Date.now() < end; vi.advanceTimersToNextTimer()) {
    // Time moves on only while the tab waits for it, and not for its own storage.
    const isBusy = () => (tab.link.submissions.running || tab.link.bulk.running) && tab.link.requestsInFlight === 0
    do await new Promise(setImmediate)
    while (isBusy() || (network !== hanging && tab.link.requestsInFlight > 0))
  }
  stop()
  return moments
}

const pausesBetween = (moments: number[]) => moments.slice(1).map((moment, index) => moment - moments[index])

test.each([500, 502, 503, 429])(
  'an hour of %i drops nothing, and costs at most four requests a minute',
  async (status) => {
    const tab = openTab({ url: '' })
    for (let count = 0; count < 5; count++) await order(tab)
    const moments = await hourOf(answering(status, '{"code":"trouble","message":"Trouble"}'), tab)
    expect(moments.length).toBeLessThan(4 * 60)
    expect(Math.max(...pausesBetween(moments))).toBeLessThanOrEqual(60_000)
    expect(await statesOn(tab)).toEqual(Array(5).fill('waiting'))
  },
)

test('Retry-After is honoured', async () => {
  const tab = openTab({ url: '' })
  await order(tab)
  await order(tab)
  const moments = await hourOf(answering(429, '', { 'Retry-After': '300' }), tab)
  expect(new Set(pausesBetween(moments))).toEqual(new Set([300_000]))
})

test('a request that hangs times out and is tried again', async () => {
  const tab = openTab({ url: '' })
  await order(tab)
  expect((await hourOf(hanging, tab)).length).toBeGreaterThan(40)
  expect(await statesOn(tab)).toEqual(['waiting'])
})

test.each([{}, { 'Retry-After': '5' }])(
  'an order that always fails does not hold up the rest (%o)',
  async (headers) => {
    const shop = await startShop()
    const tab = openTab(shop)
    tab.network = (request, pass) =>
      (String(request.init.body).includes('Unlucky') ? answering(503, '', headers) : healthy)(request, pass)
    for (const name of ['Unlucky One', 'Unlucky Two', 'Sample Buyer', 'Sample Buyer']) await order(tab, { name })
    for (let round = 0; round < 3; round++) await sendNow(tab)
    expect(shop.services.stores.orders.index.all).toHaveLength(2)
  },
)

test('orders go before messages, and arrive after 60 days with the date they were placed', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  tab.clockOffsetMs = -60 * 24 * HOUR_MS
  await sendMessage(SAMPLE_MESSAGE, tab)
  const { createdAt } = await order(tab)
  const later = openTab(shop, tab.disk)
  await sendNow(later)
  expect(later.requests.slice(0, 2)).toEqual(['/api/orders', '/api/contact'])
  expect(shop.services.stores.orders.index.all).toMatchObject([{ placedAt: new Date(createdAt).toISOString() }])
})

test('once started, the timer alone delivers an order after an outage, and the status follows', async () => {
  const tab = openTab(await startShop())
  let status: OutboxStatus | undefined
  onTestFinished(watchOutbox((next) => (status = next), tab))
  onTestFinished(startSending(tab))
  tab.network = offline
  await order(tab)
  await expect.poll(() => status).toMatchObject({ waiting: 1, isReachable: false })
  tab.network = healthy
  await expect.poll(() => status).toMatchObject({ waiting: 0, isReachable: true, isSending: false })
})
