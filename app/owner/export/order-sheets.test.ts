import { expect, test } from 'vitest'
import { startDesk } from '../../../api/testing/desk.ts'
import { SAMPLE_LINE } from '../../../api/testing/samples.ts'
import { orderSheets } from './order-sheets.ts'

test('an order’s lines are exported in Spanish', async () => {
  const { place } = await startDesk()
  const cups = { ...SAMPLE_LINE, holder: 'clipwithcord', artwork: { text: 'Sample slogan' } }
  const order = await place({ language: 'de', items: [cups, { productId: 6, quantity: 2 }] })
  const [, lines] = await orderSheets([await order.stored()])
  expect(lines.rows).toEqual([
    [order.id, 'Bullcup35', 3, 'Transparente', '485 C', 'Clip con cordón', 100, 'Sample slogan', 385.9, null],
    [order.id, 'Holder', 2, '', null, '', null, null, 20, null],
  ])
})

test('a row of any size is one row, and so is a charge', async () => {
  const { place, owner } = await startDesk()
  const order = await place()
  const row = { ...SAMPLE_LINE, productId: 4, boxes: 67, holder: 'clip', holders: 20_000, remark: 'Sample remark' }
  const charges = [{ description: 'Sample washing', amountCents: 5000 }]
  const { revision } = await order.stored()
  await owner.put(`/api/owner/orders/${order.id}/content`, { revision, rows: [row], charges })
  const [, lines] = await orderSheets([await order.stored()])
  expect(lines.rows).toEqual([
    [order.id, 'Bullcup55', 67, 'Transparente', '485 C', 'Clip', 20_000, null, 9917.5, 'Sample remark'],
    [order.id, 'Sample washing', 0, '', null, '', null, null, 50, null],
  ])
})

test('a phone order with no address has the country that it was billed for', async () => {
  const { owner, follow } = await startDesk()
  const rows = [{ productId: 2, boxes: 1, cupColor: 'Clear', inkColor: '485 C' }]
  const { body } = await owner.post('/api/owner/orders', { name: 'Sample Buyer', phone: '+34 600 000 000', rows })
  const order = follow(body.id, '')
  const destination = { country: 'Portugal', postcode: '1000-001' }
  await order.sendProforma({ destination, vat: { treatment: 'destination', rate: 23 } })
  const [orders] = await orderSheets([await order.stored()])
  expect(orders.rows[0]).toContain('Portugal')
})
