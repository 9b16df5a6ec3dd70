import { expect, test } from 'vitest'
import { sha256Of } from './sha256.ts'
import { inspect } from './store/inspect.ts'
import { signIn } from './testing/client.ts'
import { recorded, startUpgradedShop } from './testing/first-release.ts'
import { OWNER_PASSWORD } from './testing/test-shop.ts'

async function expectRecordedViews(shop, owner) {
  for (const { path, token, answer } of recorded('views')) {
    const { body } = await (token ? shop.get(path, { Authorization: `Bearer ${token}` }) : owner.get(path))
    expect(body, path).toMatchObject(path === '/api/shop' ? { ...answer, origin: shop.url } : answer)
  }
}

test('every field that the first release showed of its data folder reads the same', async () => {
  const { shop, owner } = await startUpgradedShop()
  expect((await inspect(shop.services.stores.folder)).faults).toEqual([])
  await expectRecordedViews(shop, owner)
})

test('and still does once the orders have been written again and the server restarted', async () => {
  const { shop, owner } = await startUpgradedShop()
  await owner.patch('/api/owner/orders/BC-2026-00002', { isRead: true })
  await owner.patch('/api/owner/orders/BC-2026-00002', { isRead: false })
  await shop.restart()
  await expectRecordedViews(shop, await signIn(shop.url, OWNER_PASSWORD))
})

test('its documents and artwork come back byte for byte', async () => {
  const { owner } = await startUpgradedShop()
  const path = '/api/owner/orders/BC-2026-00001'
  const { proformas, mockups } = (await owner.get(path)).body
  const documents = [proformas[0].document, ...proformas[0].templates, ...mockups.flatMap((sent) => sent.documents)]
  const files = [
    ...documents.map(({ sha256 }) => `documents/${sha256}`),
    ...(await owner.get(`${path}/artwork`)).body.files.map(({ sha256 }) => `artwork/${sha256}`),
  ]
  expect(files).toHaveLength(8)
  for (const file of files) expect(sha256Of((await owner.get(`${path}/${file}`)).body)).toBe(file.split('/')[1])
})

test('each request of the first release’s app gets its first answer again, and changes nothing', async () => {
  const { shop, owner } = await startUpgradedShop()
  for (const { method, path, headers, body, base64, status, answer } of recorded('requests')) {
    const again = await shop[method.toLowerCase()](path, body ?? Buffer.from(base64, 'base64'), headers)
    // A visit's answer counts what was new, and this time nothing is.
    const expected = path.includes('analytics') ? { key: answer.key } : answer
    expect(again, path).toMatchObject({ status, body: expected })
  }
  const before = recorded('views').find(({ path }) => path === '/api/owner/orders').answer
  expect((await owner.get('/api/owner/orders')).body).toMatchObject(before)
  expect((await owner.get('/api/owner/messages')).body.total).toBe(4)
})
