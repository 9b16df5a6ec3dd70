import { createRequire } from 'node:module'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'

export type Pdf = PDFKit.PDFDocument

export const COLORS = { text: '#171b18', muted: '#545a53', line: '#d5cfc0', brand: '#0d4a35', tint: '#eef4ec' }
export const POINTS_PER_MM = 72 / 25.4
export const MARGIN = 48

/** PDF's built-in fonts stop at Western Europe; DejaVu also has Polish, Greek and Cyrillic. */
const require = createRequire(import.meta.url)
const fontFile = (name: string): string => join(require.resolve('dejavu-fonts-ttf/package.json'), `../ttf/${name}.ttf`)

/** Their PostScript names. Under any other, pdfkit reads the default font's file again at each change of style. */
const REGULAR = 'DejaVuSansCondensed'
const BOLD = 'DejaVuSansCondensed-Bold'

const STYLES = {
  brand: [BOLD, 22, COLORS.brand],
  title: [BOLD, 16, COLORS.text],
  heading: [BOLD, 11, COLORS.brand],
  label: [BOLD, 7.5, COLORS.muted],
  strong: [BOLD, 9.5, COLORS.text],
  body: [REGULAR, 9.5, COLORS.text],
  small: [REGULAR, 8, COLORS.muted],
} as const
export type Style = keyof typeof STYLES

export function styled(pdf: Pdf, style: Style): Pdf {
  const [font, size, color] = STYLES[style]
  return pdf.font(font).fontSize(size).fillColor(color).lineGap(1.5)
}

export const textWidthOf = (pdf: Pdf): number => pdf.page.width - 2 * MARGIN

/** Starts a new page unless this much still fits. Says whether it did. */
export function makeRoom(pdf: Pdf, height: number): boolean {
  const isFull = pdf.y + height > pdf.page.maxY()
  if (isFull) pdf.addPage()
  return isFull
}

interface Setup {
  title: string
  i18n: I18n
  /** Given, not read from the clock, so that the same content makes the same bytes. */
  date: Date
  /** In points. A4 upright by default. */
  size?: [number, number]
}

function addFooters(pdf: Pdf, { title, i18n }: Setup): void {
  const pages = pdf.bufferedPageRange().count
  for (let page = 1; page <= pages; page++) {
    pdf.switchToPage(page - 1)
    pdf.page.margins.bottom = 0
    const [y, width] = [pdf.page.height - 34, textWidthOf(pdf)]
    styled(pdf, 'small').text(title, MARGIN, y, { width })
    pdf.text(i18n._(msg`Page ${page} of ${pages}`), MARGIN, y, { width, align: 'right' })
  }
}

export async function renderPdf(setup: Setup, draw: (pdf: Pdf) => void): Promise<Buffer> {
  // Loaded on first use: most starts of the server never make a PDF.
  const { default: PdfDocument } = await import('pdfkit')
  const pdf = new PdfDocument({
    size: setup.size ?? 'A4',
    margin: MARGIN,
    bufferPages: true,
    font: fontFile(REGULAR),
    lang: setup.i18n.locale,
    displayTitle: true,
    info: { Title: setup.title, Creator: 'Bullcup', CreationDate: setup.date },
  })
  for (const font of [REGULAR, BOLD]) pdf.registerFont(font, fontFile(font))
  draw(pdf)
  addFooters(pdf, setup)
  pdf.end()
  return buffer(pdf)
}
