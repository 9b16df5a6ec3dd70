import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { orderRequestSchema } from '#domain/order/order.ts'
import type { Client } from '../testing/client.ts'
import { SAMPLE_MESSAGE, SAMPLE_ORDER } from '../testing/samples.ts'
import { startShop, type TestShop } from '../testing/test-shop.ts'
import { validate } from '../validate.ts'

const HOUR_MS = 3_600_000

async function arrivedAt(shop: TestShop, moment: number | string, changes = {}) {
  const request = validate(orderRequestSchema, { ...SAMPLE_ORDER, ...changes })
  return (await shop.services.orders.place(randomUUID(), request, new Date(moment))).receipt.id
}

/** Follows the cursor to the end, two at a time. */
async function idsOf(owner: Client, query: string, between?: () => Promise<unknown>) {
  const ids: string[] = []
  for (let cursor = ''; cursor !== null; await between?.()) {
    const { body } = await owner.get(`/api/owner/orders?limit=2&cursor=${cursor}&${query}`)
    ids.push(...body.items.map(({ id }: { id: string }) => id))
    cursor = body.next
  }
  return ids
}

test('pages go newest first, and orders that arrive meanwhile shift none', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const ids = []
  for (let count = 0; count < 5; count++) ids.unshift((await shop.order()).body.id)
  expect((await owner.get('/api/owner/orders?limit=2')).body.total).toBe(5)
  expect(await idsOf(owner, '', shop.order)).toEqual(ids)
  for (const query of ['limit=501', 'limit=0', 'cursor=nonsense', 'state=lost']) {
    expect((await owner.get(`/api/owner/orders?${query}`)).status).toBe(422)
  }
})

test('search finds a number, a reference, a name, a business and an e-mail, in any case or accent', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  await shop.order()
  const wanted = { name: 'Łucja Müller', businessName: 'Fête Γιορτή', email: 'l@example.net', reference: 'ORD-1712' }
  const { id } = (await shop.order(wanted)).body
  for (const words of [id.toLowerCase(), 'ord-1712', ' MULLER  lucja', 'fete', 'ΓΙΟΡΤΗ', 'L@example.NET']) {
    expect(await idsOf(owner, `q=${encodeURIComponent(words)}`)).toEqual([id])
  }
  expect(await idsOf(owner, 'q=lucja+festival')).toEqual([])
})

test('what is unanswered after 24 hours is flagged until it is answered', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const late = await arrivedAt(shop, Date.now() - 25 * HOUR_MS)
  const recent = await arrivedAt(shop, Date.now() - 23 * HOUR_MS)
  expect((await owner.get('/api/owner/overview')).body.orders).toEqual({ total: 2, unread: 2, overdue: 1 })
  expect(await idsOf(owner, 'only=overdue')).toEqual([late])

  await owner.patch(`/api/owner/orders/${late}`, { ownerNote: 'Call back\non Monday', isRead: true })
  const { body } = await owner.patch(`/api/owner/orders/${late}`, { isAnswered: true })
  expect(body).toMatchObject({ isOverdue: false, isRead: true, ownerNote: 'Call back\non Monday', revision: 2 })
  expect(await idsOf(owner, 'only=unread')).toEqual([recent])
  expect((await owner.patch(`/api/owner/orders/${late}`, { isAnswered: false })).body.isOverdue).toBe(true)
  expect((await owner.patch('/api/owner/orders/BC-0', { isRead: true })).status).toBe(404)
})

test('orders filter by state and by the day in Spain, and sort by event date', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const past = await arrivedAt(shop, '2025-01-14T22:59:00Z', { eventDate: '2025-02-01' })
  const far = await arrivedAt(shop, '2025-01-14T23:00:00Z', { eventDate: '2999-06-01' })
  const undated = await arrivedAt(shop, '2025-07-14T21:59:00Z')
  const soon = await arrivedAt(shop, '2025-07-14T22:00:00Z', { eventDate: '2998-06-01' })
  await shop.services.stores.orders.revise(far, (order) => ({ ...order, state: 'approved' }))
  expect(await idsOf(owner, 'sort=eventDate')).toEqual([soon, far, past, undated])
  expect(await idsOf(owner, 'from=2025-01-15&to=2025-07-14')).toEqual([undated, far])
  expect(await idsOf(owner, 'state=approved')).toEqual([far])
})

test('an erased order takes no new address, note or receipt', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const path = `/api/owner/orders/${(await shop.order()).body.id}`
  await owner.post('/api/owner/personal-data/erase', { email: SAMPLE_ORDER.email })
  expect((await owner.put(`${path}/contact`, { name: 'Sample' })).body.code).toBe('erased')
  expect((await owner.patch(path, { ownerNote: 'Sample' })).body.code).toBe('erased')
  expect((await owner.post(`${path}/receipt`)).body.code).toBe('erased')
})

test('a correction keeps what the buyer typed, and one from a stale screen is refused', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const { id } = (await shop.order({ email: 'buyer@exmaple.org', vatNumber: 'B1' })).body
  const correct = (values: object) => owner.put(`/api/owner/orders/${id}/contact`, values)
  await correct({ email: 'buyer@example.com', revision: 1 })
  expect(await correct({ city: 'Vigo', revision: 1 })).toMatchObject({ status: 409, body: { code: 'stale' } })

  const { body } = await correct({ email: 'buyer@example.org', country: 'Portugal', city: 'Valencia', revision: 2 })
  expect(body).toMatchObject({ email: 'buyer@example.org', countryCode: 'PT', vatNumber: 'B1', revision: 3 })
  expect(body.typed).toEqual({ email: 'buyer@exmaple.org', country: 'Spain' })
  expect(body.history.at(-1)).toMatchObject({ step: 'details_corrected', by: 'owner' })
  expect(await idsOf(owner, 'q=exmaple')).toEqual([id])

  const message = (await shop.post('/api/contact', SAMPLE_MESSAGE)).body
  const corrected = await owner.put(`/api/owner/messages/${message.id}/contact`, { email: 'right@example.org' })
  expect(corrected.body).toMatchObject({ email: 'right@example.org', typed: { email: SAMPLE_MESSAGE.email } })
})
