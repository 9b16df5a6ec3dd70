import { expect, test } from 'vitest'
import { SAMPLE_ORDER } from '#api/testing/samples.ts'
import { startShop } from '#api/testing/test-shop.ts'
import { LIMITS } from '#domain/limits.ts'
import { orderForAnotherVenue } from '../another-venue.ts'
import { changeCart, readCart, setCartCode } from '../cart.ts'
import { changeBoxes } from '../cart-rows.ts'
import { readDraft } from '../drafts.ts'
import { refreshSnapshot } from '../snapshot.ts'
import { addToCart } from '../testing/add-to-cart.ts'
import {
  checkoutOf,
  entriesOn,
  healthy,
  LINE,
  lineWithFile,
  losingAnswers,
  offline,
  openTab,
  order,
  ownEntry,
  REFUSED_BUSINESS,
  statesOn,
  strict,
} from '../testing/test-tab.ts'
import { sendNow } from './courier.ts'
import { correctOrder, editOrder, findEdit, placeOrder, withdrawOrder } from './orders.ts'
import { makeRescueFile } from './rescue.ts'

test('a double tap and a second tab give one order, priced as it was shown', async () => {
  const shop = await startShop()
  const one = openTab(shop)
  const other = openTab(shop, one.disk)
  await addToCart(LINE, one)
  await setCartCode({ code: 'SAVE20', percent: 20 }, one)
  const placed = await Promise.all([one, one, other].map((tab) => placeOrder(checkoutOf(), tab)))
  expect(new Set(placed.map(({ key }) => key)).size).toBe(1)
  expect(await readCart(other)).toMatchObject({ lines: [], code: null })

  await Promise.all([sendNow(one), sendNow(other)])
  expect(shop.services.stores.orders.index.all).toHaveLength(1)
  const totals = { totalCents: 30_072 }
  expect(await entriesOn(one)).toMatchObject([{ state: 'sent', details: { shown: totals, receipt: totals } }])
})

test('what the server would refuse is never queued, and the cart stays', async () => {
  const tab = openTab({ url: '' })
  await expect(placeOrder(checkoutOf(), tab)).rejects.toMatchObject({ code: 'empty_cart' })
  await expect(order(tab, { email: 'nobody' })).rejects.toMatchObject({ fields: { email: 'invalid_email' } })
  const file = { name: 'large.pdf', type: 'application/pdf', size: LIMITS.artworkBytes }
  await addToCart(
    [...'abcde'].map((digit) => lineWithFile({ ...file, sha256: digit.repeat(64) })),
    tab,
  )
  await expect(placeOrder(checkoutOf(), tab)).rejects.toMatchObject({ code: 'too_much_artwork' })
  expect((await readCart(tab)).lines).toHaveLength(6)
  expect(await statesOn(tab)).toEqual([])
})

test('an order for another venue keeps the washing request', async () => {
  const tab = openTab({ url: '' })
  const washing = { from: '2027-07-01', to: '2027-07-03', cupsPerDay: 900 }
  await addToCart(LINE, tab)
  await changeCart(tab, () => ({ washing }))
  const { details } = await placeOrder(checkoutOf(), tab)
  expect((await readCart(tab)).washing).toBeUndefined()
  await orderForAnotherVenue(details, '', tab)
  expect(await readCart(tab)).toMatchObject({ lines: [LINE], washing })
})

test('details as people type them give the order that clean ones give', async () => {
  const tab = openTab({ url: '' })
  const { details } = await order(tab, {
    name: ' Jose\u0301\u00a0Łukasz 🎉 ',
    email: 'BUYER@Example.ORG ',
    postcode: ' 01067',
  })
  expect(details?.request).toMatchObject({ name: 'José Łukasz 🎉', email: 'buyer@example.org', postcode: '01067' })
})

test('the first of five is refused with its cause, the rest arrive, and its correction follows', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  tab.network = strict
  const { key } = await order(tab, { businessName: REFUSED_BUSINESS })
  for (let count = 0; count < 4; count++) await order(tab)
  expect(await sendNow(tab)).toMatchObject({ waiting: 0, refused: 1 })
  expect((await ownEntry(key, tab))?.refusal?.fields).toEqual({ businessName: 'required' })
  expect(shop.services.stores.orders.index.all).toHaveLength(4)

  await correctOrder(key, 'pass', tab)
  expect((await readCart(tab)).lines).toMatchObject([LINE])
  expect(await readDraft('checkout', tab)).toMatchObject({ businessName: REFUSED_BUSINESS, city: SAMPLE_ORDER.city })
  expect((await placeOrder(checkoutOf(), tab)).key).not.toBe(key)
  expect(await sendNow(tab)).toMatchObject({ waiting: 0, refused: 0 })
  expect(shop.services.stores.orders.index.all).toHaveLength(5)
})

test.each([
  ['never left', offline, []],
  ['arrived unheard', losingAnswers, ['cancelled']],
])('an edited order that %s stands until it is sent anew, and is then made once', async (_case, network, earlier) => {
  const shop = await startShop()
  const tab = Object.assign(openTab(shop), { network })
  await setCartCode({ code: 'SAVE20', percent: 20 }, tab)
  const { key, reference } = await order(tab, { remember: false, note: 'Gate 3' })
  await sendNow(tab)
  await addToCart({ ...LINE, cupColor: 'Red' }, tab)
  for (const _press of [1, 2]) await editOrder(key, 'pass', tab)
  expect(await readCart(tab)).toMatchObject({ lines: [LINE], code: { code: 'SAVE20' } })
  expect(await statesOn(tab)).toEqual(['waiting'])

  await changeBoxes((await readCart(tab)).lines[0].id, () => 5, tab)
  const { replaces, remember, ...details } = await readDraft('checkout', tab)
  for (const _tap of [1, 2]) await placeOrder({ ...checkoutOf(details, remember), replaces }, tab)
  expect(await entriesOn(tab)).toMatchObject([{ reference, state: 'waiting', details: undefined }])
  expect(await sendNow(tab)).toMatchObject({ waiting: 1 })
  tab.network = healthy
  await sendNow(tab)
  const { orders } = shop.services.stores
  expect(orders.index.all.map(({ state }) => state)).toEqual([...earlier, 'received'])
  const [{ id }] = await entriesOn(tab)
  expect(await orders.get(id)).toMatchObject({ note: 'Gate 3', items: [{ quantity: 5 }] })
})

test('an edit is found by its order’s address alone, for a day and while its cart lasts', async () => {
  const tab = openTab({ url: '' })
  const { key } = await order(tab, { remember: false, email: 'first@example.org' })
  await editOrder(key, 'pass', tab)
  expect(await findEdit(' First@Example.org', tab)).toMatchObject({ key })
  for (const other of ['', 'other@example.org']) expect(await findEdit(other, tab)).toBeUndefined()
  tab.clockOffsetMs = 25 * 60 * 60_000
  expect(await findEdit('first@example.org', tab)).toBeUndefined()
  tab.clockOffsetMs = 0
  await placeOrder(checkoutOf({ email: 'other@example.org' }), tab)
  expect(await findEdit('first@example.org', tab)).toBeUndefined()
})

test('another buyer who orders the cart of an edit that was left replaces nothing', async () => {
  const tab = openTab({ url: '' })
  await editOrder((await order(tab, { remember: false })).key, 'pass', tab)
  await placeOrder(checkoutOf({ email: 'other@example.org' }, false), tab)
  expect(await statesOn(tab)).toEqual(['waiting', 'waiting'])
})

test('a withdrawal cancels an order whose answer was lost, and one that never left is not sent', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  const arrived = await order(tab)
  tab.network = losingAnswers
  await sendNow(tab)
  for (const { key } of [arrived, await order(tab)]) await withdrawOrder(key, tab)
  expect(await statesOn(tab)).toEqual(['withdrawing', 'withdrawing'])
  tab.network = healthy
  await sendNow(tab)
  expect(await statesOn(tab)).toEqual(['withdrawn', 'withdrawn'])
  expect(shop.services.stores.orders.index.all).toMatchObject([{ key: arrived.key, state: 'cancelled' }])
})

test('a withdrawal that comes too late leaves the order confirmed', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  const { key } = await order(tab)
  tab.network = losingAnswers
  await sendNow(tab)
  const { orders } = shop.services.stores
  const { id } = await orders.update(orders.index.all[0].id, (stored) => ({ ...stored, state: 'shipped' }))
  await withdrawOrder(key, tab)
  tab.network = healthy
  await sendNow(tab)
  expect(await ownEntry(key, tab)).toMatchObject({ state: 'sent', id, wasWithdrawnTooLate: true })
})

test('a rescued order is not doubled when its tablet finds a signal after all', async () => {
  const shop = await startShop()
  const tab = openTab(shop)
  await refreshSnapshot(tab)
  await order(tab, { name: 'Σοφία Żółć' })
  await withdrawOrder((await order(tab)).key, tab)
  const { body } = await (await shop.signIn()).post('/api/owner/rescue', await (await makeRescueFile(tab)).text())
  expect(body.orders).toMatchObject([{ outcome: 'imported' }])
  await sendNow(tab)
  expect(shop.services.stores.orders.index.all).toHaveLength(1)
  expect(await entriesOn(tab)).toContainEqual(expect.objectContaining({ state: 'sent', id: body.orders[0].id }))
})
