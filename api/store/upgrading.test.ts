import * as v from 'valibot'
import { expect, test } from 'vitest'
import { startShop } from '../testing/test-shop.ts'
import { listOf, upgradeStored } from './format.ts'
import { identityFile } from './identity.ts'

test('a record takes the steps after its format, keeps unnamed fields, and outlives a tighter rule', () => {
  const schema = v.object({
    cup: v.object({ ink: v.pipe(v.string(), v.maxLength(1)) }),
    note: v.optional(v.string(), ''),
  })
  const format = listOf({ schema, upgrades: [(cup) => ({ cup })] })
  const cup = { ink: 'red', unnamed: 1 }
  expect(upgradeStored(format, 1, [cup])).toEqual([{ cup, note: '' }])
  expect(upgradeStored(format, 2, [{ cup }])).toEqual([{ cup, note: '' }])
  expect(() => upgradeStored(format, 2, [cup])).toThrow('0.cup is missing')
})

test('a product that a saved price list lacks can be priced and withdrawn', async () => {
  const shop = await startShop()
  await shop.services.stores.priceList.update((list) => ({ ...list, products: list.products.slice(0, -1) }))
  const owner = await shop.signIn()
  const list = (await owner.get('/api/owner/price-list')).body
  const changed = { id: 6, boxPriceMills: 12_000, withdrawn: true }
  const products = list.products.map((product) => (product.id === 6 ? { ...product, ...changed } : product))
  await owner.put('/api/owner/price-list', { ...list, products })
  expect((await shop.get('/api/shop')).body.products).toContainEqual(expect.objectContaining(changed))
})

test('a restore that is dated in the future holds no later e-mail', async () => {
  const shop = await startShop()
  const { folder, identity } = shop.services.stores
  await shop.stop()
  await identityFile(folder).write({ ...identity, restored: { at: '2099-01-01T00:00:00.000Z', series: 'BCDF' } })
  await shop.restart()
  const { id } = (await shop.order()).body
  await expect.poll(async () => (await shop.services.stores.orders.get(id)).mails[0]?.status).toBe('saved')
})
