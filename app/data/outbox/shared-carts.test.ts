import { expect, test } from 'vitest'
import { startShop, type TestShop } from '#api/testing/test-shop.ts'
import { DAY_MS } from '#domain/days.ts'
import { forgetMe } from '../buyer.ts'
import { designOn, healthy, LINE, losingAnswers, offline, openTab, order, type Tab } from '../testing/test-tab.ts'
import { sendNow } from './courier.ts'
import { requeueFromOtherEpochs } from './replay.ts'
import { listRefusedRequests } from './requests.ts'
import { endShare, findShare, idOfShare, listShares, retryShare, shareCart } from './shared-carts.ts'

const statesOn = async (tab: Tab) => (await listShares(tab)).map(({ state }) => state)
const stateAt = async (shop: TestShop, token: string) =>
  (await shop.services.sharedCarts.open(await idOfShare(token))).state

async function shared(settings = {}) {
  const shop = await startShop(settings)
  const tab = openTab(shop)
  const rows = [{ ...LINE, design: await designOn(tab, 1) }]
  const token = await shareCart(rows, undefined, tab)
  const [{ key }] = await listShares(tab)
  return { shop, tab, rows, token, key }
}

test('a token has one link, which is called live only once it opens, and is not given out near its end', async () => {
  const { shop, tab, rows, token } = await shared()
  await shareCart(rows, token, tab)
  expect(await findShare(rows, token, tab)).toMatchObject({ state: 'waiting' })
  for (const other of [undefined, 'another']) expect(await findShare(rows, other, tab)).toBeUndefined()
  expect(await findShare([{ ...rows[0], quantity: 9 }], token, tab)).toBeUndefined()
  tab.network = losingAnswers
  await sendNow(tab)
  expect(await statesOn(tab)).toEqual(['waiting'])
  tab.network = (request, pass) => (request.path.startsWith('/api/artwork') ? offline : healthy)(request, pass)
  await sendNow(tab)
  expect([await statesOn(tab), await stateAt(shop, token)]).toEqual([['uploading'], 'waiting'])
  tab.network = healthy
  await sendNow(tab)
  expect([await statesOn(tab), await stateAt(shop, token)]).toEqual([['live'], 'live'])

  tab.clockOffsetMs = 24 * DAY_MS
  expect(await findShare(rows, token, tab)).toBeUndefined()
  await shareCart(rows, undefined, tab)
  tab.clockOffsetMs = 31 * DAY_MS
  expect(await statesOn(tab)).toEqual(['waiting'])
})

test.each([healthy, losingAnswers, offline])('an ending holds however far the cart had come (%#)', async (network) => {
  const { shop, tab, rows, token, key } = await shared()
  tab.network = network
  await sendNow(tab)
  await endShare(key, tab)
  expect(await statesOn(tab)).toEqual(['ending'])
  Object.assign(tab, { network: healthy }).requests.length = 0
  expect(await sendNow(tab)).toMatchObject({ waiting: 0, uploading: 0, refused: 0 })
  expect(tab.requests.filter((path) => path !== '/api/health')).toEqual(['/api/shared-cart/ending'])
  expect([await statesOn(tab), await stateAt(shop, token)]).toEqual([[], 'ended'])
  expect(await findShare(rows, token, tab)).toBeUndefined()
})

test('a refused cart holds up no order, and its link comes alive when it is tried again', async () => {
  const { shop, tab, rows, token, key } = await shared({ sharingLimitBytes: 0 })
  await order(tab, { line: rows[0] })
  expect(await sendNow(tab)).toMatchObject({ waiting: 0, uploading: 0, refused: 1 })
  expect(await listShares(tab)).toMatchObject([{ state: 'refused', refusal: 'sharing_full' }])
  expect(await listRefusedRequests(tab)).toEqual([])
  await shop.restart({ sharingLimitBytes: 2 ** 20 })
  await retryShare(key, tab)
  await sendNow(tab)
  expect(await stateAt(shop, token)).toBe('live')
})

test.each([healthy, offline])(
  'after “Forget my details” a link opens, and only its ending is kept (%#)',
  async (network) => {
    const { shop, tab, token, key } = await shared()
    await sendNow(Object.assign(tab, { network }))
    await forgetMe(tab)
    expect(await listShares(tab)).toMatchObject([{ key, rows: [] }])
    await sendNow(Object.assign(tab, { network: healthy }))
    expect([await stateAt(shop, token), await statesOn(tab)]).toEqual(['live', ['live']])
    const [{ body, uploads }] = await tab.store.all('entries')
    expect([body, uploads]).toEqual([{}, []])
    expect(await requeueFromOtherEpochs('restored', tab)).toBe(false)
    await endShare(key, tab)
    await sendNow(tab)
    expect(await stateAt(shop, token)).toBe('ended')
  },
)
