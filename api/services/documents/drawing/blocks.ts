import type { Block, Column, Sum } from '../paper.ts'
import { breakable } from './breakable.ts'
import { COLORS, MARGIN, makeRoom, type Pdf, type Style, styled, textWidthOf } from './pdf.ts'

const GAP = 20
const CELL_PADDING = 5

export function drawHeading(pdf: Pdf, title: string, subtitle: string): void {
  const width = textWidthOf(pdf)
  styled(pdf, 'brand').text('Bullcup', MARGIN, MARGIN - 4)
  styled(pdf, 'title').text(title, MARGIN, MARGIN - 4, { width, align: 'right' })
  styled(pdf, 'body').text(subtitle, { width, align: 'right' })
  pdf.y += 8
  drawRule(pdf, COLORS.brand, 1.5)
  pdf.y += 16
}

function drawRule(pdf: Pdf, color: string, thickness: number): void {
  pdf
    .moveTo(MARGIN, pdf.y)
    .lineTo(pdf.page.width - MARGIN, pdf.y)
    .lineWidth(thickness)
    .stroke(color)
}

/** Labelled blocks of text side by side. A long one runs on over the page, so give it a row of its own. */
export function drawBlocks(pdf: Pdf, all: Block[]): void {
  const blocks = all
    .map(({ label, lines }) => ({ label, text: breakable(lines.filter(Boolean).join('\n')) }))
    .filter(({ text }) => text)
  if (blocks.length === 0) return
  const width = (textWidthOf(pdf) + GAP) / blocks.length - GAP
  const height = Math.max(...blocks.map(({ text }) => styled(pdf, 'body').heightOfString(text, { width })))
  makeRoom(pdf, 14 + (blocks.length > 1 ? height : Math.min(height, 60)))
  const top = pdf.y
  const bottoms = blocks.map(({ label, text }, index) => {
    styled(pdf, 'label').text(label.toUpperCase(), MARGIN + index * (width + GAP), top, { width })
    pdf.y += 2
    return styled(pdf, 'body').text(text, { width }).y
  })
  pdf.y = Math.max(...bottoms) + 14
}

export function drawTable(pdf: Pdf, columns: Column[], rows: string[][]): void {
  const spare = columns.reduce((left, { width = 0 }) => left - width, textWidthOf(pdf))
  const options = columns.map(({ width = spare, align }) => ({ width: width - 2 * CELL_PADDING, align }))
  const heightOf = (cells: string[], style: Style): number =>
    2 * CELL_PADDING + Math.max(...cells.map((cell, index) => styled(pdf, style).heightOfString(cell, options[index])))

  function drawRow(cells: string[], style: Style): void {
    const [top, height] = [pdf.y, heightOf(cells, style)]
    if (style === 'label') pdf.rect(MARGIN, top, textWidthOf(pdf), height).fill(COLORS.tint)
    let x = MARGIN
    for (const [index, cell] of cells.entries()) {
      styled(pdf, style).text(cell, x + CELL_PADDING, top + CELL_PADDING + 1, options[index])
      x += columns[index]?.width ?? spare
    }
    pdf.y = top + height
    drawRule(pdf, COLORS.line, 0.5)
  }

  const header = columns.map(({ label }) => label.toUpperCase())
  for (const [index, cells] of rows.map((row) => row.map(breakable)).entries()) {
    const needed = heightOf(cells, 'body') + (index === 0 ? heightOf(header, 'label') : 0)
    if (makeRoom(pdf, needed) || index === 0) drawRow(header, 'label')
    drawRow(cells, 'body')
  }
  pdf.y += 10
}

/** Labels and amounts at the right edge, kept on one page. The last is the grand total. */
export function drawSums(pdf: Pdf, sums: Sum[]): void {
  const [width, rowHeight] = [270, 16]
  const x = pdf.page.width - MARGIN - width
  makeRoom(pdf, sums.length * rowHeight + 16)
  for (const [index, [label, amount]] of sums.entries()) {
    const isLast = index === sums.length - 1
    if (isLast) pdf.rect(x, pdf.y, width, 25).fill(COLORS.tint)
    const y = pdf.y + (isLast ? 6 : 0)
    styled(pdf, isLast ? 'heading' : 'body').text(label, x + CELL_PADDING, y)
    pdf.text(amount, x, y, { width: width - CELL_PADDING, align: 'right' })
    pdf.y = y + rowHeight
  }
  pdf.y += 20
}
