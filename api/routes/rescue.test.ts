import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { SAMPLE_ORDER } from '../testing/samples.ts'
import { startShop } from '../testing/test-shop.ts'

const entry = (changes = {}) => ({ key: randomUUID(), body: { ...SAMPLE_ORDER, ...changes } })

test('each order of a rescue file arrives once, and a bad one costs no other', async () => {
  const shop = await startShop()
  const owner = await shop.signIn()
  const [sent, bad, waiting] = [entry(), entry({ email: 'nobody' }), entry()]
  const sentId = (await shop.order({}, sent.key)).body.id

  const { orders } = (await owner.post('/api/owner/rescue', { format: 1, orders: [sent, bad, waiting] })).body
  expect(orders).toEqual([
    { outcome: 'known', id: sentId },
    { outcome: 'refused', code: 'invalid', fields: { 'body.email': 'invalid_email' } },
    { outcome: 'imported', id: expect.any(String) },
  ])
  expect((await shop.order({}, waiting.key)).body.id).toBe(orders[2].id)
  expect((await owner.get('/api/owner/orders')).body.total).toBe(2)
})

test.each([
  ['UTF-8 with a byte order mark', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['Windows line ends', (text: string) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved as %s gives the same order', async (_how, save) => {
  const shop = await startShop()
  const file = JSON.stringify({ format: 1, orders: [entry({ name: 'Zoé d’Añón' })] }, null, 2)
  const { body } = await (await shop.signIn()).post('/api/owner/rescue', save(file))
  expect((await shop.services.stores.orders.get(body.orders[0].id)).name).toBe('Zoé d’Añón')
})

test('another kind of file is refused with its cause', async () => {
  const owner = await (await startShop()).signIn()
  const codeOf = async (file: unknown) => (await owner.post('/api/owner/rescue', file)).body.code
  expect(await codeOf({ format: 3 })).toBe('newer_format')
  expect(await codeOf({ format: 1, orders: Array(10_001).fill(0) })).toBe('too_many')
  expect(await codeOf(SAMPLE_ORDER)).toBe('not_a_rescue_file')
  expect(await codeOf('{"format": 1, "orders": [')).toBe('malformed_json')
})
