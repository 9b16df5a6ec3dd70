import type { Design } from '#domain/design/design.ts'
import { encodeOutlines } from '#domain/design/outlines.ts'
import { PLATE, plateAt } from '#domain/design/testing/sample-design.ts'
import { fileNaming, samplePdf } from './sample-artwork.ts'

/** A traced logo on the front and a mark on the back, with the two files that they name. The seed tells them apart. */
export function sampleDesign(seed = 0, originalBytes = 100) {
  const original = samplePdf(originalBytes, `design ${seed}`)
  const outlines = Buffer.from(encodeOutlines({ ...PLATE, width: PLATE.width + seed }))
  const { sha256, size } = fileNaming(outlines)
  const logo = { kind: 'image', file: fileNaming(original), page: 1, inking: { by: 'guess' } } as const
  const elements = [{ ...plateAt(), content: logo }, plateAt({ side: 'back' })]
  const design: Design = {
    name: `Sample design ${seed}`,
    elements: elements.map((element) => ({ ...element, outlines: { sha256, size } })),
  }
  return { design, original, outlines }
}
