import { expect, test } from 'vitest'
import { samplePdf } from '#api/testing/sample-artwork.ts'
import { SAMPLE_MESSAGE } from '#api/testing/samples.ts'
import { startShop } from '#api/testing/test-shop.ts'
import { DAY_MS } from '#domain/days.ts'
import { findDraft, forgetMe, readBuyer } from './buyer.ts'
import { readCart, setCartCode } from './cart.ts'
import { addCopy, changeBoxes, emptyCart, removeRow, undoChange } from './cart-rows.ts'
import { listDesigns, saveDesign } from './designs.ts'
import { readDraft, readDraftStamp, saveDraft } from './drafts.ts'
import { sendNow } from './outbox/courier.ts'
import { readRefusedMessage, sendMessage } from './outbox/messages.ts'
import { placeOrder } from './outbox/orders.ts'
import { tidyUp } from './outbox/tidy.ts'
import { opensAny } from './outbox/views.ts'
import { saveCached } from './private-cache.ts'
import { addToCart } from './testing/add-to-cart.ts'
import {
  checkoutOf,
  designOn,
  entriesOn,
  LINE,
  lineWithArtwork,
  offline,
  openTab,
  order,
  REFUSED_BUSINESS,
  strict,
} from './testing/test-tab.ts'

test('the checkout’s draft is its writer’s until something is added, and ends with the cart', async () => {
  const tab = openTab({ url: '' })
  const stamp = { pass: 'first', writtenAt: 1 }
  const draft = async () => [await readDraft('checkout', tab), await readDraftStamp('checkout', tab)]
  await addToCart(LINE, tab)
  await saveDraft('checkout', { note: 'Gate 3' }, stamp, tab)
  await changeBoxes((await readCart(tab)).lines[0].id, () => 12, tab)
  await addCopy((await readCart(tab)).lines[0], { ...LINE, quantity: 2 }, tab)
  expect(await draft()).toEqual([{ note: 'Gate 3' }, stamp])
  await addToCart(LINE, tab)
  expect(await draft()).toEqual([{ note: 'Gate 3' }, { writtenAt: 1 }])
  await emptyCart(tab)
  expect(await draft()).toEqual([undefined, undefined])
})

test.each([
  [false, 'first', 'ORD-1'],
  [false, 'second', undefined],
  [false, undefined, undefined],
  [true, undefined, 'ORD-1'],
])('an edit with remember %s, under the pass %s, is of %s', async (remember, pass, reference) => {
  const tab = openTab({ url: '' })
  const fields = { remember, email: 'buyer@example.org', replaces: { reference: 'ORD-1' } }
  await saveDraft('checkout', fields, { pass: 'first', writtenAt: Date.now() }, tab)
  expect((await findDraft<typeof fields>('checkout', pass, true, tab)).shown?.replaces.reference).toBe(reference)
})

test('a closed draft that was typed over still opens, until its day is over', async () => {
  const tab = openTab({ url: '' })
  const now = Date.now()
  const locked = { fields: { note: 'Gate 3' }, address: 'buyer@example.org', endsAt: now + DAY_MS / 2 }
  await saveDraft('checkout', { name: 'Sam' }, { pass: 'second', writtenAt: now, locked }, tab)
  expect(await findDraft('checkout', 'second', true, tab)).toMatchObject({ shown: { name: 'Sam' }, locked })
  await addToCart(LINE, tab)
  expect(await findDraft('checkout', 'second', true, tab)).toEqual({ shown: {}, locked })
  tab.clockOffsetMs = DAY_MS * 0.6
  await tidyUp(tab)
  expect(await readDraftStamp('checkout', tab)).toEqual({ writtenAt: now })
})

test('a copy lies next to its row', async () => {
  const tab = openTab({ url: '' })
  for (const productId of [1, 2]) await addToCart({ ...LINE, productId }, tab)
  const { after } = await addCopy((await readCart(tab)).lines[0], { ...LINE, productId: 3 }, tab)
  expect(after.map(({ productId }) => productId)).toEqual([1, 3, 2])
})

test.each([{ name: 'Other Buyer' }, { note: 'Gate 3' }])(
  'a second tab that submits %o is told that the cart is empty',
  async (details) => {
    const one = openTab({ url: '' })
    await order(one)
    await expect(placeOrder(checkoutOf(details), openTab({ url: '' }, one.disk))).rejects.toMatchObject({
      code: 'empty_cart',
    })
  },
)

test('forgetting erases the cart, and all artwork but that which has yet to be sent', async () => {
  const tab = openTab(await startShop())
  await order(tab, { line: await lineWithArtwork(tab, samplePdf(100)) })
  await sendNow(tab)
  tab.network = offline
  const waiting = await lineWithArtwork(tab, samplePdf(200))
  await order(tab, { line: waiting })
  await addToCart(await lineWithArtwork(tab, samplePdf(300)), tab)
  await forgetMe(tab)
  expect((await readCart(tab)).lines).toEqual([])
  expect(await tab.store.keys('files')).toEqual([waiting.design.elements[0].content.file.sha256])
})

test('unticking Remember forgets the earlier orders, and still shows the new one to its buyer', async () => {
  const tab = openTab(await startShop())
  await order(tab, { line: await lineWithArtwork(tab, samplePdf(100)) })
  await sendNow(tab)
  await saveCached('token', 'order', { id: 'private' }, tab)
  await saveDraft('contact', { name: 'Sample Buyer' }, undefined, tab)
  tab.network = offline
  await order(tab)
  const line = await lineWithArtwork(tab, samplePdf(200))
  expect((await order(tab, { line, remember: false })).details).toBeDefined()
  expect(await entriesOn(tab)).toMatchObject(Array(2).fill({ state: 'waiting', details: undefined }))
  expect([await readBuyer(tab), await readDraft('contact', tab)]).toEqual([undefined, undefined])
  expect(await tab.store.keys('cache')).toEqual([])
  expect(await tab.store.keys('files')).toEqual([line.design.elements[0].content.file.sha256])
})

test('a refused message comes back whole, and not at all once forgotten', async () => {
  const tab = openTab(await startShop())
  tab.network = strict
  const message = { ...SAMPLE_MESSAGE, kind: 'quote', cups: 9000, phone: '600000000', company: REFUSED_BUSINESS }
  const { key } = await sendMessage(message, tab)
  await sendNow(tab)
  expect(await readRefusedMessage(key, tab)).toMatchObject(message)
  await forgetMe(tab)
  expect(await readRefusedMessage(key, tab)).toBeUndefined()
})

test('an address opens its own orders, however it is typed, and the others show only cups and total', async () => {
  const tab = openTab({ url: '' })
  const line = { ...LINE, design: await designOn(tab) }
  for (const email of ['first@example.org', 'second@example.org']) await order(tab, { line, email, remember: false })
  const [opened, closed] = await entriesOn(tab, ' First@Example.ORG\u00a0')
  expect(opened.details.request.email).toBe('first@example.org')
  expect(closed.outline).toEqual({ rows: [{ productId: 2, quantity: 3 }], totalCents: 37_590 })
  expect(JSON.stringify(closed)).not.toMatch(/Sample|example/)
  expect([await opensAny('', tab), await opensAny('third@example.org', tab)]).toEqual([false, false])
  await forgetMe(tab)
  expect(await opensAny('first@example.org', tab)).toBe(false)
})

test.each([
  ['Empty the cart', (tab) => emptyCart(tab)],
  ['removing the last row', async (tab) => removeRow((await readCart(tab)).lines[0].id, tab)],
])('%s takes the code and the unkept designs along, and Undo brings them back', async (_case, empty) => {
  const tab = openTab({ url: '' })
  const [kept, passing] = [await designOn(tab, 1), await designOn(tab, 2)]
  await saveDesign(kept, { remember: true }, tab)
  await saveDesign(passing, {}, tab)
  await addToCart({ ...LINE, design: passing }, tab)
  await setCartCode({ code: 'FERIA', percent: 30 }, tab)
  const left = async () => [(await readCart(tab)).code?.code, (await listDesigns(tab)).map(({ design }) => design.name)]
  const change = await empty(tab)
  expect(await left()).toEqual([undefined, [kept.name]])
  await undoChange(change, tab)
  expect(await left()).toEqual(['FERIA', [passing.name, kept.name]])
})

test('a closed draft is erased after a day, and a remembered buyer’s is not', async () => {
  const tab = openTab({ url: '' })
  await order(tab)
  const stamp = { writtenAt: tab.now() }
  await saveDraft('contact', { email: 'other@example.org' }, stamp, tab)
  await saveDraft('quote', { email: 'buyer@example.org' }, stamp, tab)
  const kept = () =>
    tidyUp(tab).then(() => Promise.all(['contact', 'quote'].map(async (form) => Boolean(await readDraft(form, tab)))))
  expect(await kept()).toEqual([true, true])
  tab.clockOffsetMs += DAY_MS
  expect(await kept()).toEqual([false, true])
})
