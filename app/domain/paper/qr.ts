import { encode } from 'uqr'
import type { QrCode } from './paper.ts'
import type { Pdf } from './pdf.ts'
import { heightOf, write } from './text.ts'

/** A payment's code must have error level M, and has at most this many bytes. A long cart fits only at level L. */
const MOST_AT_LEVEL_M = 331
/** In points. A code grows with its text, as far as the room beside the sums allows. */
const MODULE = 1.3
const SIDE = { least: 80, most: 216 }
/** Also keeps the caption out of the blank edge that scanners want. */
const CAPTION_GAP = 8

interface LaidOutCode {
  width: number
  height: number
  /** From its top left corner. Leaves the pen below. */
  draw(x: number, y: number): void
}

export function layOutQr(pdf: Pdf, { text, caption }: QrCode, captionWidth: number): LaidOutCode {
  const { size, data } = encode(text, { ecc: text.length > MOST_AT_LEVEL_M ? 'L' : 'M', border: 0 })
  const side = Math.min(SIDE.most, Math.max(SIDE.least, size * MODULE))
  const width = Math.max(side, captionWidth)
  const modules = data.flatMap((cells, y) => cells.map((isDark, x) => (isDark ? `${x} ${y} 1 1 re ` : '')))
  return {
    width,
    height: side + CAPTION_GAP + heightOf(pdf, caption, 'small', width),
    draw(x, y) {
      pdf.save().translate(x, y)
      pdf.scale(side / size)
      pdf.fillColor('black').addContent(modules.join('')).fill().restore()
      if (/^https?:/.test(text)) pdf.link(x, y, side, side, text)
      write(pdf, caption, 'small', { x, y: y + side + CAPTION_GAP, width })
    },
  }
}
