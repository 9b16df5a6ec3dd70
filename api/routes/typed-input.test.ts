import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { SAMPLE_LINE, SAMPLE_ORDER } from '../testing/samples.ts'
import { startShop } from '../testing/test-shop.ts'

const CLEAN = { ...SAMPLE_ORDER, name: 'José Muñoz', businessName: 'Café Sample' }
const everyText = (change: (text: string) => string) =>
  JSON.parse(JSON.stringify(CLEAN), (_name, value) => (typeof value === 'string' ? change(value) : value))

test.each([
  ['spaces around every value', everyText((text) => `  ${text}\t`)],
  ['non-breaking spaces', everyText((text) => `${text.replaceAll(' ', '\u00a0')}\u00a0`)],
  ['decomposed accents', everyText((text) => text.normalize('NFD'))],
  ['invisible characters from a paste', everyText((text) => `\u200b${text}\u200e`)],
  ['an e-mail address in capitals', { ...CLEAN, email: 'Buyer@EXAMPLE.org' }],
  [
    'choices in another case, a holder by its label and numbers as text',
    { ...CLEAN, items: [{ ...SAMPLE_LINE, quantity: '3', cupColor: 'CLEAR', inkColor: 'red', holder: 'Clip' }] },
  ],
])('an order with %s is the same order as a clean one', async (_how, typed) => {
  const shop = await startShop()
  const key = randomUUID()
  const first = await shop.order(typed, key)
  expect(await shop.services.stores.orders.get(first.body.id)).toMatchObject(CLEAN)
  expect((await shop.order(CLEAN, key)).body).toEqual(first.body)
})

test('what people write in their own way is kept as they wrote it', async () => {
  const shop = await startShop()
  const written = [
    { name: 'Łukasz Żółć', phone: '+48 (12) 345.67.89', postcode: '00-950', vatNumber: 'PL 123 456 78 90' },
    { name: 'Γιώργος Παπάς', businessName: 'Sample 👩‍🎤 Fest 🍺', postcode: '01000', phone: '06.12.34.56.78' },
  ]
  const ids = []
  for (const fields of written) ids.push((await shop.order(fields)).body.id)
  await shop.restart()
  const owner = await shop.signIn()
  for (const [index, id] of ids.entries()) {
    expect((await owner.get(`/api/owner/orders/${id}`)).body).toMatchObject(written[index] as object)
  }
})

test('a country is known in any of the five languages, and free text is kept', async () => {
  const shop = await startShop()
  const codeOf = async (country: string) => {
    const order = await shop.services.stores.orders.get((await shop.order({ country })).body.id)
    expect(order.country).toBe(country)
    return order.countryCode
  }
  for (const name of ['spain', 'España', 'Espagne', 'Spanien', 'SPAGNA', 'ES']) expect(await codeOf(name)).toBe('ES')
  expect(await codeOf('Sample Island')).toBeUndefined()
})
