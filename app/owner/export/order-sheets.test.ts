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
    [order.id, 'Bullcup35', 3, 'Transparente', '485 C', 'Clip con cordón', 100, 'Sample slogan', 385.9],
    [order.id, 'Holder', 2, '', null, '', null, null, 0],
  ])
})
