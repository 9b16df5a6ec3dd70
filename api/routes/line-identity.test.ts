import { expect, test } from 'vitest'
import { LANGUAGES } from '#domain/language.ts'
import { textOf } from '../services/documents/testing/read-pdf.ts'
import { startDesk } from '../testing/desk.ts'
import { startUpgradedShop } from '../testing/first-release.ts'
import { SAMPLE_LINE } from '../testing/samples.ts'

const sheetOf = async (owner, path) => textOf((await owner.get(`${path}/production-sheet.pdf?language=en`)).body)

async function orderTwoDesigns(language, secondBoxes = 3) {
  const { place, owner } = await startDesk()
  const order = await place({
    language,
    items: [
      { ...SAMPLE_LINE, artwork: { text: 'Sample disc' } },
      { ...SAMPLE_LINE, quantity: secondBoxes, artwork: { text: 'Sample wedge' } },
    ],
  })
  return { order, lines: (await order.draft()).lines, sheet: () => sheetOf(owner, order.path) }
}

test.each(LANGUAGES)('with the first of two designs removed, the sheet names the second (%s)', async (language) => {
  const { order, lines, sheet } = await orderTwoDesigns(language)
  await order.sendProforma({ lines: lines.slice(1) })
  const text = await sheet()
  expect(text).toMatch(/BC35 reusable cup.* Artwork: Sample wedge No film 3 /)
  expect(text).not.toContain('Sample disc')
})

test('a reworded line keeps the owner’s words and its artwork, in the next revision too', async () => {
  const { order, lines, sheet } = await orderTwoDesigns('fr')
  await order.sendProforma({ lines: [{ ...lines[1], description: 'Encre mate', boxes: 7 }] })
  await order.sendProforma()
  expect(await sheet()).toContain('Encre mate Artwork: Sample wedge No film 7 ')
})

test.each([
  [2, 'Sample wedge'],
  [3, undefined],
])('a client that sends no line ids gets the right artwork or none (%i boxes)', async (boxes, design) => {
  const { order, lines, sheet } = await orderTwoDesigns('fr', boxes)
  expect((await order.sendProforma({ lines: [{ ...lines[1], lineId: undefined }] })).status).toBe(200)
  expect(/Artwork: (Sample \w+)/.exec(await sheet())?.[1]).toBe(design)
})

test('a pro-forma line cannot name a line that the order lacks', async () => {
  const { order, lines } = await orderTwoDesigns('en')
  const { body } = await order.sendProforma({ lines: [{ ...lines[0], lineId: '3' }] })
  expect(body.fields).toEqual({ 'lines.0.lineId': 'invalid' })
})

test('a plain product is stored with what it was sold as, and has "N/A" only in answers', async () => {
  const { shop, place, editPriceList } = await startDesk()
  const order = await place({ items: [{ productId: 6, quantity: 2 }] })
  await editPriceList({ products: [{ id: 6, boxPriceMills: 99_000, boxTableMills: [], withdrawn: false }] })
  const product = { name: 'Holder', model: 'Holder', unitsPerBox: 100 }
  const stored = { id: '1', kind: 'plain', productId: 6, quantity: 2, product, totalCents: 0, listCents: 2000 }
  expect((await shop.services.stores.orders.get(order.id)).items).toEqual([stored])
  const answered = [{ ...stored, cupColor: 'N/A', inkColor: 'N/A', holder: 'N/A', holdersPerBox: 0 }]
  expect((await order.stored()).items).toEqual(answered)
  expect((await order.buyer.get('/api/tracking')).body.lines).toEqual(answered)
})

test('the first release’s pro-formas name their lines, and its French order the right artwork', async () => {
  const { owner } = await startUpgradedShop()
  const orders = (await owner.get('/api/owner/orders')).body.items.toReversed()
  const billed = orders.flatMap(({ proformas = [] }) => proformas.map(({ terms }) => terms.lines))
  expect(billed.map((lines) => lines.map(({ lineId }) => lineId))).toEqual([['2', '3', '4', undefined], ['1'], ['1']])
  expect(orders[4].quote.lines).toMatchObject([{ id: '1' }])

  const sheet = await sheetOf(owner, '/api/owner/orders/BC-2026-00001')
  expect(sheet).toMatch(/BC35 reusable cup.* Artwork: sample-wedge.svg No film 2 .* Artwork: Sample Fest No film 3 /)
  expect(sheet).not.toContain('sample-disc')
})
