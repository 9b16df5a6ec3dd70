import { buffer } from 'node:stream/consumers'
import type { Paper, Part } from '../paper.ts'
import { drawBand, drawRuler } from './band.ts'
import { drawBlocks, drawHeading, drawSums, drawTable } from './blocks.ts'
import { createPdf, MARGIN, type Pdf, styled, textWidthOf } from './pdf.ts'
import { drawPicture } from './pictures.ts'

function drawPart(pdf: Pdf, part: Part): void | Promise<void> {
  switch (part.kind) {
    case 'heading':
      return drawHeading(pdf, part.title, part.subtitle)
    case 'blocks':
      return drawBlocks(pdf, part.blocks)
    case 'table':
      return drawTable(pdf, part.columns, part.rows)
    case 'sums':
      return drawSums(pdf, part.sums)
    case 'picture':
      return drawPicture(pdf, part)
    case 'band':
      return drawBand(pdf, part)
    case 'ruler':
      return drawRuler(pdf, part.advice)
  }
}

function addFooters(pdf: Pdf, { title, pageLabel }: Paper): void {
  const pages = pdf.bufferedPageRange().count
  for (let page = 1; page <= pages; page++) {
    pdf.switchToPage(page - 1)
    pdf.page.margins.bottom = 0
    const [y, width] = [pdf.page.height - 34, textWidthOf(pdf)]
    styled(pdf, 'small').text(title, MARGIN, y, { width })
    const label = pageLabel.replace('{page}', String(page)).replace('{pages}', String(pages))
    pdf.text(label, MARGIN, y, { width, align: 'right' })
  }
}

export async function drawPaper(paper: Paper): Promise<Buffer> {
  const pdf = await createPdf(paper)
  for (const part of paper.parts) await drawPart(pdf, part)
  addFooters(pdf, paper)
  pdf.end()
  return buffer(pdf)
}
