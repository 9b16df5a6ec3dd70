import { expect, test } from 'vitest'
import { startShop } from '#api/testing/test-shop.ts'
import { PRODUCTS } from '#domain/catalog/catalog.ts'
import { readSnapshot, refreshSnapshot } from './snapshot.ts'
import { answering, offline, openTab } from './testing/test-tab.ts'

test('a failed refresh keeps the last good catalog', async () => {
  const tab = openTab(await startShop())
  await refreshSnapshot(tab)
  for (const network of [offline, answering(200, '<h1>Log in</h1>'), answering(200, '{}'), answering(200, '[]')]) {
    tab.network = network
    expect(await refreshSnapshot(tab)).toBeUndefined()
  }
  expect(await readSnapshot(tab)).toMatchObject({ products: PRODUCTS, codes: [{ code: 'SAVE20' }] })
})
