import { expect, test } from 'vitest'
import { pngClaiming } from '../services/documents/testing/sample-png.ts'
import { startDesk } from '../testing/desk.ts'

test('a mock-up past the limit on pixels is refused by its header, and A3 at 300 dpi is not', async () => {
  const order = await (await startDesk()).place()
  await order.sendProforma()
  const a3 = pngClaiming(3508, 4961)
  for (const tooLarge of [pngClaiming(12_000, 12_000), pngClaiming(5001, 5000), pngClaiming(10_001, 1)]) {
    const { status, body } = await order.sendMockup([a3, tooLarge])
    expect([status, body.fields]).toEqual([422, { 'files.1': 'out_of_range' }])
    expect(body.message).toContain('25 million pixels')
  }
  expect((await order.sendMockup([a3])).body.mockups).toHaveLength(1)
})
