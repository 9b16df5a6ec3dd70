import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { takeStep } from '#domain/order/order-states.ts'
import { SAMPLE_LINE, SAMPLE_ORDER } from '../testing/samples.ts'
import { startShop, type TestShop } from '../testing/test-shop.ts'

const storedCount = (shop: TestShop) => shop.services.stores.orders.index.all.length
const stored = (shop: TestShop, id: string) => shop.services.stores.orders.get(id)

describe('placing an order', () => {
  test('the plain payload is enough, and the server prices it', async () => {
    const shop = await startShop()
    const { status, body } = await shop.post('/api/orders', { ...SAMPLE_ORDER, totalCents: 1, state: 'shipped' })
    expect(status).toBe(201)
    expect(body).toMatchObject({ subtotalCents: 37_590, discountCents: 0, totalCents: 37_590, notices: [] })
    expect(body.id).toMatch(/^BC-\d{4}-00001$/)
    expect(await stored(shop, body.id)).toMatchObject({ state: 'received', countryCode: 'ES', totalCents: 37_590 })
  })

  test('a code is applied, and a Holder line counts nothing but keeps its list price', async () => {
    const shop = await startShop()
    const holders = { productId: 6, quantity: 2, cupColor: 'N/A', inkColor: 'N/A', holder: 'N/A', holdersPerBox: 0 }
    const { body } = await shop.order({ discountCode: ' save20 ', items: [SAMPLE_LINE, holders] })
    expect(body).toMatchObject({ linesCents: [37_590, 0], discountCents: 7518, totalCents: 30_072 })
    expect((await stored(shop, body.id)).items[1]).toMatchObject({ totalCents: 0, listCents: 2000 })
  })

  test('it is accepted though the code has gone and the product is withdrawn, and both totals are kept', async () => {
    const shop = await startShop()
    await shop.services.stores.priceList.update((list) => ({
      ...list,
      codes: [],
      products: list.products.map((product) => ({ ...product, withdrawn: true })),
    }))
    const { body } = await shop.order({ discountCode: 'SAVE20', expectedTotalCents: 30_072 })
    expect(body.notices).toEqual(['total_changed', 'code_not_valid', 'product_withdrawn'])
    expect(await stored(shop, body.id)).toMatchObject({ expectedTotalCents: 30_072, totalCents: 37_590 })
  })

  test('it keeps the date of placing after 60 days, but not that of a wrong clock', async () => {
    const shop = await startShop()
    const placedAt = new Date(Date.now() - 60 * 86_400_000).toISOString()
    expect((await stored(shop, (await shop.order({ placedAt })).body.id)).placedAt).toBe(placedAt)
    for (const wrong of ['1970-01-01T00:00:10Z', '2999-01-01T00:00:00Z', 'yesterday']) {
      const order = await stored(shop, (await shop.order({ placedAt: wrong })).body.id)
      expect(order.placedAt).toBe(order.receivedAt)
    }
  })

  test('an invalid one names its fields, echoes its key and stores nothing', async () => {
    const shop = await startShop()
    const key = randomUUID()
    const { status, body } = await shop.order({ email: 'nobody', name: ' ', items: [{ productId: 9 }] }, key)
    expect(status).toBe(422)
    expect(body).toMatchObject({ code: 'invalid', key, message: expect.stringContaining('not an e-mail address') })
    expect(body.fields).toMatchObject({ email: 'invalid_email', name: 'required', 'items.0.productId': 'invalid' })
    expect(await shop.services.stores.folder.list('orders')).toEqual([])
  })

  test.each([
    ['{"name": ', 400, 'malformed_json'],
    ['', 400, 'malformed_json'],
    ['null', 422, 'invalid'],
    ['[]', 422, 'invalid'],
    ['"text"', 422, 'invalid'],
  ])('the body %j is refused in the error format', async (text, status, code) => {
    const shop = await startShop()
    expect(await shop.post('/api/orders', text)).toMatchObject({ status, body: { code, message: expect.any(String) } })
    expect(storedCount(shop)).toBe(0)
  })

  test('100 sent at once are all there after a restart, each with its own number', async () => {
    const shop = await startShop()
    const answers = await Promise.all(Array.from({ length: 100 }, () => shop.order()))
    await shop.restart()
    const { body } = await (await shop.signIn()).get('/api/owner/orders?limit=500')
    const ids = answers.map((answer) => answer.body.id).sort()
    expect(new Set(ids).size).toBe(100)
    expect(body.items.map((order: { id: string }) => order.id)).toEqual(ids.reverse())
  })
})

describe('a key that is used again', () => {
  test('gets the first answer, however many arrive at once and whatever has changed since', async () => {
    const shop = await startShop()
    const key = randomUUID()
    const answers = await Promise.all(Array.from({ length: 30 }, () => shop.order({}, key)))
    const first = answers[0]?.body
    await shop.services.stores.orders.revise(first.id, (order) => ({
      ...order,
      trackingToken: 'another',
      city: 'Vigo',
    }))
    await shop.restart()
    for (const answer of [...answers, await shop.order({}, key)]) {
      expect([answer.status, answer.body]).toEqual([201, first])
    }
    expect(storedCount(shop)).toBe(1)
  })

  test('is the same key in capitals, and the content is the same with its fields in another order', async () => {
    const shop = await startShop()
    const key = randomUUID()
    const { id } = (await shop.order({}, key)).body
    const reordered = { note: '', unknown: 1, ...Object.fromEntries(Object.entries(SAMPLE_ORDER).reverse()) }
    const { body } = await shop.post('/api/orders', reordered, { 'Idempotency-Key': key.toUpperCase() })
    expect(body).toMatchObject({ id, key: key.toUpperCase() })
  })

  test('is refused with other content, as is a key that is no UUID', async () => {
    const shop = await startShop()
    const key = randomUUID()
    await shop.order({}, key)
    const other = await shop.order({ items: [{ ...SAMPLE_LINE, quantity: 4 }] }, key)
    expect(other).toMatchObject({ status: 422, body: { code: 'key_reused', key } })
    expect((await shop.order({}, 'abc')).body.fields).toEqual({ 'Idempotency-Key': 'invalid' })
    expect(storedCount(shop)).toBe(1)
  })
})

describe('a withdrawal', () => {
  const withdraw = (shop: TestShop, orderKey: string) => shop.post('/api/orders/withdrawals', { orderKey })

  test('cancels its order once, and tells the owner', async () => {
    const shop = await startShop()
    const { id, key } = (await shop.order()).body
    for (const _ of [1, 2]) expect((await withdraw(shop, key)).body.outcome).toBe('withdrawn')
    const order = await stored(shop, id)
    expect(order.history.map(({ step }) => step)).toEqual(['received', 'withdrawn'])
    expect(order.mails.map(({ kind }) => kind)).toEqual(['receipt', 'notice', 'withdrawal'])
  })

  test('holds when it arrives first, across a restart, and then nobody gets an e-mail', async () => {
    const shop = await startShop()
    const key = randomUUID()
    await withdraw(shop, key)
    await shop.restart()
    expect(await stored(shop, (await shop.order({}, key)).body.id)).toMatchObject({ state: 'cancelled', mails: [] })
  })

  test('holds when both arrive together', async () => {
    const shop = await startShop()
    const keys = Array.from({ length: 20 }, () => randomUUID())
    await Promise.all(keys.flatMap((key) => [shop.order({}, key), withdraw(shop, key)]))
    expect(shop.services.stores.orders.index.all.map(({ state }) => state)).toEqual(keys.map(() => 'cancelled'))
  })

  test('is too late in production', async () => {
    const shop = await startShop()
    const { id, key } = (await shop.order()).body
    await shop.services.stores.orders.revise(id, (order) =>
      takeStep({ ...order, state: 'approved' }, { at: order.receivedAt, step: 'in_production', by: 'owner' }),
    )
    expect((await withdraw(shop, key)).body.outcome).toBe('too_late')
    expect((await stored(shop, id)).state).toBe('in_production')
  })
})
