import { expect, test } from 'vitest'
import { startShop } from '../testing/test-shop.ts'

test('an order is priced, numbered and shown to the owner', async () => {
  const shop = await startShop()
  const { status, body } = await shop.order()
  expect(status).toBe(201)
  expect(body).toMatchObject({ subtotalCents: 37_590, discountCents: 0, totalCents: 37_590 })
  expect((await shop.get('/api/owner/orders')).status).toBe(401)
  await expect.poll(() => shop.services.stores.folder.list('mail')).toHaveLength(2)
  await shop.restart()
  const owner = await shop.signIn()
  expect((await owner.get('/api/owner/orders')).body).toMatchObject({ total: 1, next: null, items: [{ id: body.id }] })
})
