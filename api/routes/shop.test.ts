import { expect, test } from 'vitest'
import { EPOCH_HEADER } from '#domain/api/epoch.ts'
import { startShop } from '../testing/test-shop.ts'

test('health names an epoch that outlasts a restart', async () => {
  const shop = await startShop()
  const { body } = await shop.get('/api/health')
  expect(body).toEqual({ status: 'ok', epoch: expect.stringMatching(/^[0-9a-f-]{36}$/) })
  await shop.restart()
  expect((await shop.order()).headers.get(EPOCH_HEADER)).toBe(body.epoch)
})

test('products have their prices in euros, and an ETag that changes with them', async () => {
  const shop = await startShop()
  const { body, headers } = await shop.get('/api/products')
  expect(body.map(({ basePrice }: { basePrice: number }) => basePrice)).toEqual([
    230.5, 199.7, 206.3, 228.08, 186.45, 10,
  ])
  expect(body[0]).toMatchObject({ id: 1, name: 'Bullcup30', unitsPerBox: 500, description: expect.any(String) })

  const ifChanged = { 'If-None-Match': headers.get('ETag') as string }
  expect((await shop.get('/api/products', ifChanged)).status).toBe(304)
  await shop.services.stores.priceList.update((list) => ({
    ...list,
    products: list.products.map((product) => ({ ...product, boxPriceMills: 5000 })),
  }))
  expect((await shop.get('/api/products', ifChanged)).body[0].basePrice).toBe(5)
})

test('the company’s details reach the snapshot and the checklist, and a private code does not', async () => {
  const shop = await startShop({ publicUrl: 'https://shop.example.org' })
  const owner = await shop.signIn()
  const unset = { company: false, bank: false, shipping: false, smtp: false, ownerEmail: false, https: true }
  expect((await owner.get('/api/owner/settings')).body.checklist).toEqual(unset)

  const company = { legalName: 'Sample SL', taxId: 'B0', address: '1 Sample St', phone: '1', email: 'a@example.org' }
  const refused = await owner.put('/api/owner/settings', { company: { ...company, email: 'a@' } })
  expect(refused.body.fields).toEqual({ 'company.email': 'invalid_email' })
  const saved = await owner.put('/api/owner/settings', { company })
  expect(saved.body).toEqual({ company, checklist: { ...unset, company: true, ownerEmail: true } })

  const secret = { code: 'FRIENDS', percent: 5, isPublic: false }
  await shop.services.stores.priceList.update((list) => ({ ...list, codes: [...list.codes, secret] }))
  await shop.restart()
  const snapshot = { origin: 'https://shop.example.org', company, codes: [{ code: 'SAVE20' }], isDemo: false }
  expect((await shop.get('/api/shop')).body).toMatchObject(snapshot)
})

test('an unknown route and a wrong method are JSON errors', async () => {
  const shop = await startShop()
  for (const path of ['/api', '/api/nothing', '/api/%zz']) {
    expect(await shop.get(path)).toMatchObject({ status: 404, body: { code: 'no_such_route' } })
  }
  const wrong = await shop.get('/api/orders')
  expect([wrong.status, wrong.body.code, wrong.headers.get('Allow')]).toEqual([405, 'method_not_allowed', 'POST'])
})

test('HSTS is sent only over https, which only a trusted proxy can claim', async () => {
  const shop = await startShop()
  const hsts = async () =>
    (await shop.get('/api/health', { 'X-Forwarded-Proto': 'https' })).headers.has('Strict-Transport-Security')
  expect(await hsts()).toBe(false)
  await shop.restart({ trustProxy: true })
  expect(await hsts()).toBe(true)
})
