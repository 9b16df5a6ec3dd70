import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readPdf, textOf } from '../services/documents/testing/read-pdf.ts'
import { placeDesigned } from '../testing/designed-order.ts'
import { startDesk } from '../testing/desk.ts'
import { sampleDesign } from '../testing/sample-designs.ts'
import { SAMPLE_LINE, SAMPLE_ORDER } from '../testing/samples.ts'

const DELIVERY = { address: '2 Sample Avenue', city: 'Paris', postcode: '75001', country: 'France' }
const MONEY = /€|EUR|\d[.,]\d\d\b|paid/i

/** A German buyer's 50 boxes of cups, 2 of holders, and 1 that is not in the catalog. */
async function billedOrder() {
  const { owner, place } = await startDesk()
  const items = [
    { ...SAMPLE_LINE, quantity: 50 },
    { productId: 6, quantity: 2 },
  ]
  const order = await place({ language: 'de', items, delivery: DELIVERY, purchaseOrder: 'PO-7' })
  const charges = [
    { description: 'Sample set-up', boxes: 0, amountCents: 5000, discounted: false },
    { description: 'Sample lids', boxes: 1, amountCents: 9000, discounted: false },
  ]
  expect((await order.sendProforma({ lines: [...(await order.draft()).lines, ...charges] })).status).toBe(200)
  return async (paper: string) => (await owner.get(`${order.path}/${paper}`)).body
}

test('the printer’s sheet has a tick for each box, no money and nothing of the buyer', async () => {
  const text = textOf(await (await billedOrder())('production-sheet.pdf'))
  const fifty = Array.from({ length: 50 }, (_, index) => index + 1).join(' ')
  expect(text).toContain(`LINE 1: BOXES PACKED ${fifty} LINE 2: BOXES PACKED 51 52 LINE 4: BOXES PACKED 53 `)
  expect(text).not.toMatch(MONEY)
  const { name, businessName, email, phone, address } = SAMPLE_ORDER
  for (const detail of [name, businessName, email, phone, address, DELIVERY.address]) expect(text).not.toContain(detail)
})

test('the delivery note is in the buyer’s language, with the boxes and their address, and no price', async () => {
  const get = await billedOrder()
  const text = textOf(await get('delivery-note.pdf'))
  expect(text).toMatch(/Lieferschein .* Sample Festival Sample Buyer 2 Sample Avenue 75001 Paris Frankreich \+34 600/)
  expect(text).toMatch(/PO-7 .* 15\.000 Becher 50 1–50 .* 2 51–52 4 Sample lids 1 53 Kartons insgesamt 53 /)
  expect(text).not.toMatch(MONEY)
  expect(text).not.toMatch(/Sample set-up|1 Sample Street/)
  expect(textOf(await get('delivery-note.pdf?language=es'))).toContain('Albarán')
})

test.each([
  ['labels.pdf', 53, [100, 150]],
  ['labels.pdf?paper=A4', 14, [210, 297]],
])('%s has a label for each box, with no price or phone number', async (paper, pages, size) => {
  const pdf = await (await billedOrder())(paper)
  const text = textOf(pdf)
  expect(readPdf(pdf)).toHaveLength(pages)
  const points = /MediaBox \[0 0 (\S+) (\S+)\]/.exec(pdf.toString('latin1')).slice(1)
  expect(points.map((length) => Math.round((length * 25.4) / 72))).toEqual(size)
  const labels = text.split('Bullcup ').slice(1)
  expect(labels.map((label) => /Karton (\d+) von 53/.exec(label)?.[1])).toEqual(labels.map((_, at) => `${at + 1}`))
  expect(labels).toHaveLength(53)
  for (const label of labels) expect(label).toMatch(/^BC-\d+-00001 .* 2 Sample Avenue 75001 Paris Frankreich .* PO-7/)
  expect(labels[49]).toMatch(/Position 1 · BC35 300 Becher .* 485 C/)
  expect(labels[52]).toContain('Position 4 Sample lids')
  expect(text).not.toMatch(MONEY)
  expect(text).not.toContain('600 000')
})

test('each label has its own row’s design, and the longest address whole', async () => {
  const desk = await startDesk()
  const order = await placeDesigned(
    desk,
    { quantity: 2 },
    { quantity: 1, designId: 2 },
    { quantity: 1, designId: undefined },
  )
  const pages = readPdf((await desk.owner.get(`${order.path}/labels.pdf`)).body)
  const [first, second, third, blank] = pages.map(({ content }) => content.match(/\/Form\d+/g))
  expect([second, third.length, blank]).toEqual([first, 2, null])
  expect(third).not.toEqual(first)

  const long = `${'Wide words '.repeat(26)}end`
  const { path } = await desk.place({ name: long, businessName: long, address: long })
  expect(textOf((await desk.owner.get(`${path}/labels.pdf`)).body)).toContain(`${long} ${long} ${long} 46001 Valencia`)
})

test.each([
  [{ name: '样品' }, { name: 'Δείγμα' }, 'Δείγμα'],
  [{ businessName: 'Sample 🍺' }, { businessName: 'Sample Bar' }, 'Sample Bar'],
  [{ city: 'ตัวอย่าง' }, { delivery: DELIVERY }, '75001 Paris'],
  [{ delivery: { ...DELIVERY, address: '見本通り 2' } }, { delivery: DELIVERY }, '2 Sample Avenue'],
])('the packer’s papers are refused for %o until it is corrected', async (typed, correction, printed) => {
  const { owner, place } = await startDesk()
  const { path } = await place(typed)
  const papers = () => Promise.all(['labels', 'delivery-note'].map((paper) => owner.get(`${path}/${paper}.pdf`)))
  for (const paper of await papers())
    expect(paper).toMatchObject({ status: 409, body: { code: 'unprintable_address' } })
  await owner.put(`${path}/contact`, correction)
  for (const { body } of await papers()) expect(textOf(body)).toContain(printed)
})

test('every paper marks the letters that it cannot print, and tells such a design by its number', async () => {
  const desk = await startDesk()
  const order = await placeDesigned(desk, {})
  const { revision, items } = (await order.setDesign(['1'], { ...sampleDesign(1).design, name: '样品 A' })).body
  const rows = [{ lineId: '1', productId: 2, boxes: 3, cupColor: 'Clear', inkColor: '485 C', remark: 'Δείγμα 👩‍🎤' }]
  await desk.owner.put(`${order.path}/content`, { revision, rows, purchaseOrder: 'PO-見本-7' })
  const { proformas } = (await order.sendProforma()).body
  const [design, reference, remark] = [`Design ${items[0].designId}: [?] A`, 'PO-[?]-7', 'Δείγμα [?]']
  for (const [paper, texts] of Object.entries({
    'labels.pdf': [design, reference],
    'delivery-note.pdf': [design, reference, remark],
    'production-sheet.pdf': [design, remark],
    'film.pdf': [design],
    [`documents/${proformas[0].document.sha256}`]: [reference, remark],
  })) {
    const { body } = await desk.owner.get(`${order.path}/${paper}?language=en`)
    for (const text of texts) expect(textOf(body), paper).toContain(text)
    // Glyph 0 is the empty box.
    for (const { content } of readPdf(body)) expect(content, paper).not.toMatch(/<(\w{4})*0000(\w{4})*>/)
  }
})

test('a very large order has a tick for each hundred boxes, and is refused labels', async () => {
  const { owner, place } = await startDesk()
  const { path } = await place({
    items: [
      { ...SAMPLE_LINE, quantity: 9950 },
      { productId: 6, quantity: 101 },
    ],
  })
  const sheet = textOf((await owner.get(`${path}/production-sheet.pdf`)).body)
  expect(sheet).toMatch(/PACKED 1–100 101–200 .* 9901–9950 .*PACKED 9951–9960 .* 10041–10050 10051 /)
  expect(await owner.get(`${path}/labels.pdf`)).toMatchObject({ status: 409, body: { code: 'too_many_boxes' } })
})

test('this week’s printing is one download, with the sheet and any film of each approved order', async () => {
  const desk = await startDesk()
  const [designed, plain] = [await placeDesigned(desk, {}), await desk.place()]
  await desk.placeAndSendMockup()
  for (const order of [designed, plain]) {
    await order.sendProforma()
    await order.sendMockup()
    await order.step('approved')
  }
  const files = unzipSync((await desk.owner.get('/api/owner/printing.zip?language=es')).body)
  const texts = Object.entries(files).map(([name, bytes]) => [name, textOf(Buffer.from(bytes))])
  expect(Object.fromEntries(texts)).toEqual({
    [`${designed.id}-production-sheet.pdf`]: expect.stringContaining(`Hoja de producción ${designed.id}`),
    [`${designed.id}-film.pdf`]: expect.stringContaining(`${designed.id} · BC35`),
    [`${plain.id}-production-sheet.pdf`]: expect.stringContaining(`Hoja de producción ${plain.id}`),
  })
})
