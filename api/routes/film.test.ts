import { expect, test } from 'vitest'
import { designOfArtwork } from '#domain/design/from-artwork.ts'
import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { encodeOutlines } from '#domain/design/outlines.ts'
import { designOf, PLATE, plateAt } from '#domain/design/testing/sample-design.ts'
import { readPdf, textOf } from '../services/documents/testing/read-pdf.ts'
import { designDesk, placeDesigned } from '../testing/designed-order.ts'
import { startDesk } from '../testing/desk.ts'
import { startUpgradedShop } from '../testing/first-release.ts'
import { sampleDesign } from '../testing/sample-designs.ts'
import { SAMPLE_LINE } from '../testing/samples.ts'

const pagesOf = ({ body }) => readPdf(body).map(({ text }) => text.normalize('NFKC'))

test('a film has a page for each design, model and ink that the latest pro-forma bills', async () => {
  const desk = await startDesk()
  const lines = [{}, { cupColor: 'Blue', holder: 'none' }, { productId: 1 }, { inkColor: 'Black C' }, { designId: 2 }]
  const order = await placeDesigned(desk, ...lines, { designId: undefined })
  const film = await order.film()
  expect(film.headers.get('Content-Disposition')).toContain(`${order.id}-film.pdf`)
  expect(pagesOf(film)).toHaveLength(4)
  const [{ product }] = (await order.stored()).items
  const cupsIn = (boxes: number) => `${(boxes * product.unitsPerBox).toLocaleString('en')} cups`
  for (const words of [
    'Not approved: do not print',
    `${order.id} · ${product.model} · Cup: Clear, Blue · Ink: 485 C · ${cupsIn(6)}`,
    'nominal',
    'Page 1 of 4 · Right-reading · Lines of this order without a film: 1',
  ]) {
    expect(pagesOf(film)[0]).toContain(words)
  }

  const [first, , , , fifth] = (await order.draft()).lines
  await order.sendProforma({ lines: [{ ...first, boxes: 8 }, fifth] })
  await order.sendMockup(undefined, '1')
  await order.step('approved')
  const list = (await desk.owner.get('/api/owner/price-list')).body
  const measured = { heightMm: 120, topDiameterMm: 84, bottomDiameterMm: 60 }
  await desk.editPriceList({ products: list.products.map((cup) => (cup.id === 2 ? { ...cup, measured } : cup)) })
  const [approved, leftOut, ...others] = pagesOf(await order.film('mirrored=true'))
  for (const words of ['Version 1, approved on', cupsIn(8), 'measured', 'Mirrored']) expect(approved).toContain(words)
  expect([leftOut, others]).toEqual([expect.stringContaining('Not approved: do not print'), []])
  expect(pagesOf(await order.film('language=es'))[1]).toContain('Sin aprobar: no imprimir')

  const sheet = textOf((await desk.owner.get(`${order.path}/production-sheet.pdf`)).body)
  expect(sheet).toContain(`${order.id}-film.pdf`)
  expect(sheet).toMatch(/Sample design 1 Film: page 1 8 .* Film: page 2 · NOT APPROVED/)
})

test.each([
  ['no_design', undefined],
  ['not_traced', designOf(plateAt(), { ...plateAt(), outlines: undefined })],
  ['outlines_not_arrived', sampleDesign().design],
])('an order with nothing to draw is a 409 %s', async (code, design) => {
  const { owner, place } = await startDesk()
  const { path } = await place(design && { items: [{ ...SAMPLE_LINE, designId: 1 }], designs: [design] })
  expect(await owner.get(`${path}/film.pdf`)).toMatchObject({ status: 409, body: { code } })
})

test('an order of the first release is taken to a film, which its old approval does not cover', async () => {
  const { owner } = await startUpgradedShop()
  const path = '/api/owner/orders/BC-2026-00001'
  const order = designDesk(owner, path)
  expect([(await order.film()).body.code, (await order.designs()).unapprovedLineIds]).toEqual(['no_design', []])

  const [{ lineId }] = (await order.designs()).lines
  const { artwork } = (await owner.get(path)).body.items.find(({ id }) => id === lineId)
  const { sha256, size } = (await order.store(sampleDesign().outlines)).body
  const [element] = designOfArtwork(artwork).elements
  const { revision } = (
    await order.setDesign([lineId], { name: '', elements: [{ ...element, outlines: { sha256, size } }] })
  ).body
  expect(textOf((await order.film()).body)).toMatch(/Not approved: do not print .* Design 1: sample-\w+\.svg/)
  await owner.post(`${path}/steps`, { revision, step: 'designs_approved' })
  expect(textOf((await order.film()).body)).toContain('Approved without a mock-up')
})

test('outlines at the limit of points fit in the drawing process', async () => {
  const { owner, place } = await startDesk()
  const order = designDesk(owner, (await place()).path)
  const ring = Array.from({ length: 100 }, (_, step) => [step, step % 2]).flat()
  const outlines = encodeOutlines({ ...PLATE, rings: Array(DESIGN_LIMITS.points / 100).fill(ring) })
  const file = (await order.store(Buffer.from(outlines))).body
  await order.setDesign(['1'], designOf(...Array(3).fill({ ...plateAt({ side: 'both' }), outlines: file })))
  expect((await order.film()).status).toBe(200)
})

test('a film warns where the pro-forma rewords its line, which may then name another ink', async () => {
  const order = await placeDesigned(await startDesk(), {}, { designId: 2 })
  const [first, second] = (await order.draft()).lines
  await order.sendProforma({ lines: [first, { ...second, description: 'BC35 in black ink' }] })
  expect(pagesOf(await order.film()).map((page) => page.includes('Reworded on the pro-forma'))).toEqual([false, true])
})

test('a design that a later mock-up replaced is approved no longer, and the sheet shows no outdated mock-up', async () => {
  const desk = await startDesk()
  const order = await placeDesigned(desk, {}, { designId: 2 })
  const sheet = async () => textOf((await desk.owner.get(`${order.path}/production-sheet.pdf`)).body)
  const [first, second] = (await order.designs()).designs
  await order.sendProforma()
  for (const design of [first, second]) {
    await order.setDesign(['1'], design)
    await order.sendMockup()
    await order.step('approved')
  }
  const [{ filename }] = (await order.stored()).mockups[1].documents
  expect([(await order.designs()).unapprovedLineIds, await sheet()]).toEqual([[], expect.stringContaining(filename)])
  await order.setDesign(['1'], first)
  expect([(await order.designs()).unapprovedLineIds, await sheet()]).toEqual([
    ['1'],
    expect.not.stringContaining(filename),
  ])
})
