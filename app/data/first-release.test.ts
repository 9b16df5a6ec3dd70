import { Dexie } from 'dexie'
import * as v from 'valibot'
import { expect, onTestFinished, test } from 'vitest'
import { sha256Of } from '#api/sha256.ts'
import { recorded, startUpgradedShop } from '#api/testing/first-release.ts'
import { trackedOrderSchema } from '#domain/order/tracking.ts'
import { readArtworkFile } from './artwork-files.ts'
import { readCart } from './cart.ts'
import { sendNow } from './outbox/courier.ts'
import { placeOrder } from './outbox/orders.ts'
import { readCached } from './private-cache.ts'
import { SCHEMA } from './storage/database.ts'
import { loadDump } from './testing/database-dump.ts'
import { checkoutOf, openTab, statesOn } from './testing/test-tab.ts'

async function upgradeBoth() {
  const { shop, owner } = await startUpgradedShop()
  const tab = openTab(shop)
  await loadDump(recorded('device'), tab.disk)
  const orders = async () => (await owner.get('/api/owner/orders')).body.items
  return { owner, tab, orders }
}

test('what waited on a device of the first release arrives once: order, artwork, approval, message and visit', async () => {
  const { owner, tab, orders } = await upgradeBoth()
  expect((await statesOn(tab)).filter((state) => state === 'waiting')).toHaveLength(2)
  await sendNow(tab)
  await sendNow(tab)
  expect(await statesOn(tab)).not.toContain('waiting')

  const [arrived, ...earlier] = await orders()
  expect(earlier).toHaveLength(5)
  expect(arrived).toMatchObject({ businessName: 'Sample Waiting Fair', totalCents: 37_590 })
  const { sha256 } = arrived.items[0].artwork.file
  expect(sha256Of((await owner.get(`/api/owner/orders/${arrived.id}/artwork/${sha256}`)).body)).toBe(sha256)
  expect(earlier.find(({ id }) => id === 'BC-2026-00002').state).toBe('approved')
  expect((await owner.get('/api/owner/messages')).body.total).toBe(5)
  expect((await owner.get('/api/analytics/stats')).body.pageStats).toMatchObject([{ totalVisits: 4 }])
})

test('its cart opens with its artwork, and can be ordered', async () => {
  const { tab, orders } = await upgradeBoth()
  const { lines } = await readCart(tab)
  expect(lines).toMatchObject([{ productId: 2, quantity: 3 }, { productId: 6 }])
  expect(await (await readArtworkFile(lines[0].artwork.file.sha256, tab)).text()).toContain('M30 0l30 40H0z')
  await placeOrder(checkoutOf({ businessName: 'Sample Upgrade' }), tab)
  await sendNow(tab)
  expect((await orders()).find(({ businessName }) => businessName === 'Sample Upgrade').items).toMatchObject([
    { cupColor: 'Clear', artwork: { file: { name: 'sample-in-cart.svg' } } },
    { productId: 6, cupColor: 'N/A' },
  ])
})

test('its rescue file imports, and the device’s own delivery then adds nothing', async () => {
  const { owner, tab, orders } = await upgradeBoth()
  expect((await owner.post('/api/owner/rescue', recorded('rescue'))).body.orders).toMatchObject([
    { outcome: 'imported' },
  ])
  await sendNow(tab)
  expect(await orders()).toHaveLength(6)
})

test('private pages that it kept read in today’s form, also when its tab is still open and keeps more', async () => {
  const { tab } = await upgradeBoth()
  const [[keptAs]] = recorded('device').stores.cache
  expect(v.parse(trackedOrderSchema, await readCached(keptAs.split('/')[0], 'order', tab)).lines).toMatchObject([
    { id: '1', kind: 'cup', product: { model: 'BC35', unitsPerBox: 300 } },
  ])

  const oldTab = new Dexie('bullcup', { ...tab.disk.api })
  onTestFinished(() => oldTab.close())
  oldTab.version(1).stores(SCHEMA)
  const pages = recorded('views').filter(({ token }) => token)
  expect(pages).toHaveLength(4)
  for (const { token, answer } of pages) {
    await oldTab.table('cache').put({ json: answer }, `${token}/order`)
    expect(v.parse(trackedOrderSchema, await readCached(token, 'order', tab))).toMatchObject(answer)
  }
})
