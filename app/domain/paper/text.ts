import { COLORS } from './paper.ts'
import { MARGIN, makeRoom, type Pdf, textWidthOf } from './pdf.ts'
import { markMissing, type Run, runsIn } from './runs.ts'

const STYLES = {
  brand: ['bold', 23, COLORS.brand],
  title: ['bold', 16, COLORS.text],
  large: ['regular', 14, COLORS.text],
  heading: ['bold', 11, COLORS.brand],
  label: ['bold', 7.5, COLORS.muted],
  strong: ['bold', 9.5, COLORS.text],
  body: ['regular', 9.5, COLORS.text],
  small: ['regular', 8, COLORS.muted],
} as const
export type Style = keyof typeof STYLES

const LEADING = 1.32
const BASELINE = 0.95
/** A longer word is not measured whole, since it cannot fit. */
const LONGEST_WORD = 200

/** By default from the margin and the pen's height, across the page. */
interface Place {
  x?: number
  y?: number
  width?: number
  align?: 'right' | 'center' | undefined
  color?: PDFKit.Mixins.ColorValue
}

/** The fonts lack the narrow space of French numbers, and have no use for invisible signs or a tower of accents. */
const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u202f\u2007]/g, '\u00a0')
    .replace(/[\u00ad\u200b\ufeff\r]/g, '')
    .replace(/[ \t]+/g, ' ')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')

function take(pdf: Pdf, { font }: Run, style: Style): Pdf {
  // pdfkit takes an open font too, which its types do not say.
  return pdf.font(font as unknown as Uint8Array, STYLES[style][1])
}

const widthOf = (pdf: Pdf, runs: Run[], style: Style): number =>
  runs.reduce((sum, run) => sum + take(pdf, run, style).widthOfString(run.text, { features: run.features }), 0)

/** pdfkit's own wrapping knows one font and one direction, and is slow on a text without spaces. */
function wrap(paragraph: string, width: number, measure: (piece: string) => number): string[] {
  const pieces = paragraph.split(/(?<= )/).flatMap((word) => {
    const fits = word.length <= LONGEST_WORD && measure(word.trimEnd()) <= width
    return fits ? [word] : (word.match(/.\p{M}*/gsu) ?? [])
  })
  const lines = ['']
  let used = 0
  for (const piece of pieces) {
    if (used > 0 && piece !== ' ' && used + measure(piece.replace(/ $/, '')) > width) {
      lines.push('')
      used = 0
    }
    lines[lines.length - 1] += piece
    used += measure(piece)
  }
  return lines.map((line) => line.replace(/ $/, ''))
}

function linesOf(pdf: Pdf, text: string, style: Style, width: number): Run[][] {
  return tidy(text)
    .split('\n')
    .map((paragraph) => markMissing(paragraph, pdf.faces, STYLES[style][0]))
    .flatMap((paragraph) => {
      const runsOf = runsIn(paragraph, pdf.faces, STYLES[style][0])
      return wrap(paragraph, width, (piece) => widthOf(pdf, runsOf(piece), style)).map(runsOf)
    })
}

const lineHeightOf = (style: Style): number => LEADING * STYLES[style][1]

export function heightOf(pdf: Pdf, text: string, style: Style, width: number): number {
  return linesOf(pdf, text, style, width).length * lineHeightOf(style)
}

function drawLine(pdf: Pdf, line: Run[], style: Style, place: Place): void {
  const { x = MARGIN, y = pdf.y, width = textWidthOf(pdf), align, color = STYLES[style][2] } = place
  // What stands at the right is an amount, and its figures line up.
  const runs = align === 'right' ? line.map((run): Run => ({ features: ['tnum'], ...run })) : line
  let left = x + (align ? (width - widthOf(pdf, runs, style)) / (align === 'right' ? 1 : 2) : 0)
  pdf.fillColor(color).markContent('Span')
  for (const run of runs) {
    const options = { lineBreak: false, baseline: 'alphabetic', features: run.features } as const
    take(pdf, run, style).text(run.text, left, y + BASELINE * STYLES[style][1], options)
    left += widthOf(pdf, [run], style)
  }
  pdf.endMarkedContent()
  pdf.y = y + lineHeightOf(style)
}

/** Writes where it is told, and leaves the pen below. What `mostLines` cuts off is marked. */
export function write(pdf: Pdf, text: string, style: Style, place: Place & { mostLines?: number } = {}): void {
  const { y = pdf.y, width = textWidthOf(pdf), mostLines } = place
  const all = linesOf(pdf, text, style, width)
  const lines = all.slice(0, mostLines)
  if (lines.length < all.length) lines.at(-1)?.push(...runsIn('…', pdf.faces, STYLES[style][0])('…'))
  pdf.y = y
  for (const line of lines) drawLine(pdf, line, style, { ...place, y: pdf.y })
}

/** Writes from the pen on, and runs on over the page. */
export function flow(pdf: Pdf, text: string, style: Style, place: Pick<Place, 'x' | 'width'> = {}): void {
  for (const line of linesOf(pdf, text, style, place.width ?? textWidthOf(pdf))) {
    makeRoom(pdf, lineHeightOf(style))
    drawLine(pdf, line, style, place)
  }
}
