import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { translatorFor } from '../translator.ts'
import { renderProductionSheet } from './production-sheet-pdf.ts'
import { readPdf, textOf } from './testing/read-pdf.ts'
import { SAMPLE_ORDER } from './testing/samples.ts'

/** One pixel with transparency. pdfkit does not look at the checksums. */
function pngWith(data: Buffer): Buffer {
  const chunk = (name: string, content: Buffer) =>
    Buffer.concat([Buffer.of(0, 0, 0, content.length), Buffer.from(name), content, Buffer.alloc(4)])
  const header = chunk('IHDR', Buffer.of(0, 0, 0, 1, 0, 0, 0, 1, 8, 6, 0, 0, 0))
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    header,
    chunk('IDAT', data),
    chunk('IEND', Buffer.of()),
  ])
}
const PNG = pngWith(deflateSync(Buffer.of(0, 255, 0, 0, 128)))

test.each([
  ['is missing', null],
  ['is a PDF', Buffer.from('%PDF-1.7')],
  ['is cut short', PNG.subarray(0, 45)],
  ['has damaged pixels', pngWith(Buffer.from('not compressed'))],
])('a mock-up file that %s is named, and the rest of the sheet is printed', async (_fault, bytes) => {
  const pictures = [
    { filename: 'first.png', bytes },
    { filename: 'second.png', bytes: PNG },
  ]
  const pdf = await renderProductionSheet(
    { order: SAMPLE_ORDER, lines: [], pictures, printedAt: new Date() },
    translatorFor('en'),
  )
  expect(textOf(pdf)).toMatch(/first\.png This file cannot be printed here.* second\.png/)
  expect(readPdf(pdf)[0]?.content.match(/ Do\n/g)).toHaveLength(1)
})
