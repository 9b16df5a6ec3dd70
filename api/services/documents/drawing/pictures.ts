import { MARGIN, makeRoom, type Pdf, textWidthOf } from '#domain/paper/pdf.ts'
import { write } from '#domain/paper/text.ts'
import type { Part } from '../paper.ts'

type PicturePart = Extract<Part, { kind: 'picture' }>

const HEIGHT = 230
const PIXELS_PER_POINT = 300 / 72

/** Most papers have no picture, so the library is loaded by the first that has. */
async function openPicture(source: string | Uint8Array, limitInputPixels: number | false) {
  const { default: sharp } = await import('sharp')
  sharp.cache(false)
  sharp.concurrency(1)
  return sharp(source, { limitInputPixels, failOn: 'error', autoOrient: true })
}

/** The size that a picture's header states, if it can be read. No pixel is decoded. */
export async function measurePicture(bytes: Uint8Array): Promise<{ width: number; height: number } | undefined> {
  const picture = await openPicture(bytes, false)
  return picture.metadata().then(
    ({ width, height }) => ({ width, height }),
    () => undefined,
  )
}

/** pdfkit misreads several kinds of PNG, so it is only ever given a plain JPEG of the printed size. */
async function printableOf({ picture, mostPixels }: PicturePart, width: number): Promise<Buffer | undefined> {
  const pixels = (points: number): number => Math.round(points * PIXELS_PER_POINT)
  return (await openPicture(picture.path, mostPixels))
    .resize(pixels(width), pixels(HEIGHT), { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4' })
    .toBuffer()
    .catch(() => undefined)
}

export async function drawPicture(pdf: Pdf, part: PicturePart): Promise<void> {
  const width = textWidthOf(pdf)
  const printable = await printableOf(part, width)
  makeRoom(pdf, HEIGHT + 30)
  write(pdf, part.picture.filename, 'small')
  const top = pdf.y + 2
  if (printable) {
    pdf.image(printable, MARGIN, top, { fit: [width, HEIGHT] })
    pdf.y = top + HEIGHT + 12
  } else {
    write(pdf, part.ifUnprintable, 'body')
    pdf.y += 12
  }
}
