import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Paper } from '../paper.ts'

export type Pdf = PDFKit.PDFDocument

export const COLORS = { text: '#171b18', muted: '#545a53', line: '#d5cfc0', brand: '#0d4a35', tint: '#eef4ec' }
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

export async function createPdf(paper: Omit<Paper, 'parts' | 'pageLabel'>): Promise<Pdf> {
  // Loaded here, since measuring a picture does not need it.
  const { default: PdfDocument } = await import('pdfkit')
  const pdf = new PdfDocument({
    size: paper.size ?? 'A4',
    margin: MARGIN,
    bufferPages: true,
    font: fontFile(REGULAR),
    lang: paper.language,
    displayTitle: true,
    info: { Title: paper.title, Creator: 'Bullcup', CreationDate: paper.date },
  })
  for (const font of [REGULAR, BOLD]) pdf.registerFont(font, fontFile(font))
  return pdf
}
