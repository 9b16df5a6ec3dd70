import { buffer } from 'node:stream/consumers'
import PdfDocument from 'pdfkit'
import sharp from 'sharp'
import type { Outlines } from '#domain/design/outlines.ts'

export const svgOf = (shapes: string, frame = 'viewBox="0 0 100 100"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${shapes}</svg>`)

/** A navy disc with a white bar. */
export const BADGE = '<circle cx="50" cy="50" r="40" fill="#123c78"/><path d="M30 44h40v12H30z" fill="#fff"/>'

export const bitmapOf = (shapes: string, size = 300) =>
  sharp(svgOf(shapes, `viewBox="0 0 100 100" width="${size}" height="${size}"`))

export function pdfOf(draw: (pdf: PDFKit.PDFDocument) => void, options = {}) {
  const pdf = new PdfDocument({ size: 'A4', ...options })
  draw(pdf)
  pdf.end()
  return buffer(pdf)
}

/** Whether there is ink at a place given in shares of the outlines' width and height. */
export function isInkAt({ rings, width, height }: Outlines, across: number, down: number) {
  const [x, y] = [across * width, down * height + 0.01]
  let crossings = 0
  for (const ring of rings) {
    for (let at = 0; at < ring.length; at += 2) {
      const [fromX = 0, fromY = 0, toX = 0, toY = 0] = [ring.at(at - 2), ring.at(at - 1), ring[at], ring[at + 1]]
      if (fromY > y !== toY > y && x < fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX)) crossings++
    }
  }
  return crossings % 2 === 1
}
