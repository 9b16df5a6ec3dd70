import { drawBlocks, drawBlocksWithQr, drawSignature } from './blocks.ts'
import { drawHeading } from './heading.ts'
import type { CommonPart, Paper } from './paper.ts'
import type { Pdf } from './pdf.ts'
import { drawSums, drawTable } from './table.ts'
import { write } from './text.ts'

export function drawCommonPart(pdf: Pdf, part: CommonPart): void {
  if (part.kind === 'heading') drawHeading(pdf, part.title, part.subtitle)
  else if (part.kind === 'blocks') drawBlocks(pdf, part.blocks)
  else if (part.kind === 'table') drawTable(pdf, part.columns, part.rows)
  else if (part.kind === 'sums') drawSums(pdf, part)
  else if (part.kind === 'qr') drawBlocksWithQr(pdf, part.blocks, part)
  else drawSignature(pdf, part.title, part.labels)
}

export function addFooters(pdf: Pdf, { title, pageLabel }: Omit<Paper, 'parts'>): void {
  const pages = pdf.bufferedPageRange().count
  for (let page = 1; page <= pages; page++) {
    pdf.switchToPage(page - 1)
    const y = pdf.page.height - 34
    const label = pageLabel.replace('{page}', String(page)).replace('{pages}', String(pages))
    write(pdf, title, 'small', { y })
    write(pdf, label, 'small', { y, align: 'right' })
  }
}
