import type { Placement } from '#domain/design/artwork.ts'
import { keepInside, printedSize, type Side } from '#domain/design/placement.ts'
import { createPen } from './canvas.ts'
import type { Design } from './design.ts'

/** A power of two each way, which WebGL needs for smooth minification. */
const SHEET_PIXELS = 1024
const INVERTED_MARGIN = 0.06

/** One side's print area with the design on it, stretched to a square. Every preview is made from this. */
export function printSheet(design: Design, wanted: Placement, side: Side, inkHex: string): HTMLCanvasElement {
  const { x, y, scale, rotation, invert } = keepInside(side, design.aspect, wanted)
  const { widthMm, heightMm } = printedSize(side, design.aspect, scale)
  const pen = createPen(SHEET_PIXELS, SHEET_PIXELS)
  pen.save()
  pen.translate(((1 + x) * SHEET_PIXELS) / 2, ((1 + y) * SHEET_PIXELS) / 2)
  pen.scale(SHEET_PIXELS / side.widthMm, SHEET_PIXELS / side.heightMm)
  pen.rotate((rotation * Math.PI) / 180)
  if (invert) {
    pen.fillRect(-widthMm / 2, -heightMm / 2, widthMm, heightMm)
    pen.globalCompositeOperation = 'destination-out'
    pen.scale(1 - 2 * INVERTED_MARGIN, 1 - 2 * INVERTED_MARGIN)
  }
  pen.drawImage(design.stencil, -widthMm / 2, -heightMm / 2, widthMm, heightMm)
  pen.restore()
  pen.globalCompositeOperation = 'source-in'
  pen.fillStyle = inkHex
  pen.fillRect(0, 0, SHEET_PIXELS, SHEET_PIXELS)
  return pen.canvas
}
