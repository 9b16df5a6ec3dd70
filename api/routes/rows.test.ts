import { expect, test } from 'vitest'
import { textOf } from '../services/documents/testing/read-pdf.ts'
import { startDesk } from '../testing/desk.ts'

const PINTS = { productId: 4, quantity: 8, cupColor: 'Clear', inkColor: 'Black C', artwork: { text: 'Sample Fest' } }
const CLIPPED = { ...PINTS, holder: 'clip', holdersPerBox: 500 }
const PINT_IDS = Array.from({ length: 20 }, (_, index) => String(index + 1))

/** 160 boxes of pints with 1,500 clips, and 9 boxes of holder kits. */
async function orderFestival() {
  const { place, owner } = await startDesk()
  const kits = [8, 1].map((quantity) => ({ productId: 6, quantity }))
  const order = await place({ items: [...Array(3).fill(CLIPPED), ...Array(17).fill(PINTS), ...kits] })
  const sheet = async () => textOf((await owner.get(`${order.path}/production-sheet.pdf?language=en`)).body)
  const boxesToPrint = async () => (await owner.get(`${order.path}/designs`)).body.lines.map(({ boxes }) => boxes)
  return { order, owner, lines: (await order.draft()).lines, sheet, boxesToPrint }
}

test('the draft, the pro-forma and the production sheet have a line for each row, at the sum of its lines', async () => {
  const { order, owner, lines, sheet } = await orderFestival()
  expect(lines).toMatchObject([
    { lineId: '1', lineIds: PINT_IDS, boxes: 160, amountCents: 20 * 93_437 + 15_000, discounted: true },
    { lineId: '21', lineIds: ['21', '22'], boxes: 9, amountCents: 9000, discounted: false },
  ])
  await order.sendProforma()
  const [{ document }] = (await order.stored()).proformas
  const proforma = textOf((await owner.get(`${order.path}/documents/${document.sha256}`)).body)
  expect(proforma).toContain('1,500 × Clip · 48,000 cups 160 €18,837.40')
  const text = await sheet()
  expect(text).toContain('1,500 × Clip · 48,000 cups Artwork: Sample Fest No film 160 ')
  expect(text.match(/BC55/g)).toHaveLength(1)
})

test.each([
  [20, [8, 8, 4]],
  [170, [...Array(19).fill(8), 18]],
])('a row that the owner bills as %i boxes is printed as that many', async (boxes, printed) => {
  const { order, lines, sheet, boxesToPrint } = await orderFestival()
  await order.sendProforma({ lines: [{ ...lines[0], boxes }] })
  expect(await boxesToPrint()).toEqual(printed)
  expect(await sheet()).toContain(`Artwork: Sample Fest No film ${boxes} `)
})

test.each([{ lineIds: undefined }, { lineIds: undefined, lineId: undefined }])(
  'a client that sends a draft back with %o still bills whole rows',
  async (unknown) => {
    const { order, lines, boxesToPrint } = await orderFestival()
    await order.sendProforma({ lines: lines.map((line) => ({ ...line, ...unknown })) })
    expect((await order.stored()).proformas[0].terms.lines).toEqual(lines)
    expect(await boxesToPrint()).toEqual(Array(20).fill(8))
  },
)

test('lines that were billed one by one are still one row on the sheet', async () => {
  const { order, lines, sheet } = await orderFestival()
  const description = lines[0].description.replace(' · 1,500 × Clip', '')
  await order.sendProforma({ lines: ['4', '5'].map((lineId) => ({ lineId, description, boxes: 8, amountCents: 1 })) })
  expect(await sheet()).toContain('4,800 cups Artwork: Sample Fest No film 16 ')
})

test('a row cannot name a line that the order lacks', async () => {
  const { order, lines } = await orderFestival()
  const { body } = await order.sendProforma({ lines: [{ ...lines[0], lineIds: ['1', '23'] }] })
  expect(body.fields).toEqual({ 'lines.0.lineIds': 'invalid' })
})
