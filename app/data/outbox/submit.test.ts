import { describe, expect, test } from 'vitest'
import { samplePdf } from '#api/testing/sample-artwork.ts'
import { SAMPLE_MESSAGE } from '#api/testing/samples.ts'
import { startShop } from '#api/testing/test-shop.ts'
import { readCart } from '../cart.ts'
import { readDraft, saveDraft } from '../drafts.ts'
import { addToCart } from '../testing/add-to-cart.ts'
import { DeviceDisk } from '../testing/device-disk.ts'
import {
  checkoutOf,
  healthy,
  LINE,
  lineWithArtwork,
  losingAnswers,
  offline,
  openTab,
  order,
  REFUSED_BUSINESS,
  statesOn,
  strict,
} from '../testing/test-tab.ts'
import { sendNow } from './courier.ts'
import { sendMessage } from './messages.ts'
import { placeOrder } from './orders.ts'

describe.each([
  ['storage_full', { isFull: true }],
  ['storage_unavailable', { isUnavailable: true }],
])('%s', (code, condition) => {
  async function open() {
    const shop = await startShop()
    return { stores: shop.services.stores, tab: openTab(shop, Object.assign(new DeviceDisk(), condition)) }
  }

  test('online, an order is sent directly, once, and its artwork follows', async () => {
    const { stores, tab } = await open()
    await addToCart(await lineWithArtwork(tab, samplePdf(100)), tab)
    const placed = await Promise.all([placeOrder(checkoutOf(), tab), placeOrder(checkoutOf(), tab)])
    expect(stores.orders.index.all).toHaveLength(1)
    expect(placed).toMatchObject(Array(2).fill({ state: 'sent', id: stores.orders.index.all[0].id }))
    expect((await readCart(tab)).lines).toEqual([])
    await sendNow(tab)
    expect(stores.artwork.usedBytes).toBe(100)
  })

  test('offline, nothing is called saved, and the cart and the form stay', async () => {
    const { tab } = await open()
    tab.network = offline
    await saveDraft('checkout', { name: 'Sample Buyer' }, undefined, tab)
    await expect(order(tab)).rejects.toMatchObject({ code })
    await expect(sendMessage(SAMPLE_MESSAGE, tab)).rejects.toMatchObject({ code })
    expect(await statesOn(tab)).toEqual([])
    expect((await readCart(tab)).lines).toMatchObject([LINE])
    expect(await readDraft('checkout', tab)).toEqual({ name: 'Sample Buyer' })
  })

  test.each([true, false])(
    'a second try after a lost answer makes no second order (storage mended: %s)',
    async (isMended) => {
      const { stores, tab } = await open()
      tab.network = losingAnswers
      await expect(order(tab)).rejects.toMatchObject({ code })
      tab.network = healthy
      tab.clockOffsetMs = 60_000
      if (isMended) Object.assign(tab.disk, { isFull: false, isUnavailable: false })
      await placeOrder(checkoutOf(), tab)
      await sendNow(tab)
      expect(await statesOn(tab)).toEqual(['sent'])
      expect(stores.orders.index.all).toHaveLength(1)
    },
  )

  test('a refusal is told with its cause', async () => {
    const { tab } = await open()
    tab.network = strict
    const refusal = { code: 'refused', fields: { businessName: 'required' } }
    await expect(order(tab, { businessName: REFUSED_BUSINESS })).rejects.toMatchObject(refusal)
  })
})

test('an order saved before the storage filled is sent, and only once', async () => {
  const tab = openTab(await startShop())
  await order(tab)
  tab.disk.isFull = true
  await sendNow(tab)
  await sendNow(tab)
  expect(await statesOn(tab)).toEqual(['sent'])
  expect(tab.requests.filter((path) => path === '/api/orders')).toHaveLength(1)
})

test.each([true, false])('a connection closed under the app reopens (silently: %s)', async (silently) => {
  const tab = openTab(await startShop())
  await addToCart(LINE, tab)
  tab.disk.closeConnections({ silently })
  expect((await placeOrder(checkoutOf(), tab)).state).toBe('waiting')
  tab.disk.closeConnections({ silently })
  await sendNow(tab)
  expect(await statesOn(openTab({ url: '' }, tab.disk))).toEqual(['sent'])
})

test('a cart that was ordered while the storage was full does not come back with a reload', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  await addToCart(LINE, tab)
  tab.disk.isFull = true
  await placeOrder(checkoutOf(), tab)
  expect((await readCart(openTab(shop, tab.disk))).lines).toEqual([])
})
