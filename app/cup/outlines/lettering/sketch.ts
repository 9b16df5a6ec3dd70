import { createPen, workingSize } from '../pixels/raster.ts'

export type Pen = OffscreenCanvasRenderingContext2D

/** Something drawn in black, in units of its own, and a box that holds it. */
export interface Sketch {
  box: [left: number, top: number, right: number, bottom: number]
  draw(pen: Pen): void
}

export function drawLarge({ box: [left, top, right, bottom], draw }: Sketch): ImageBitmap {
  const pen = createPen(...workingSize((right - left) / (bottom - top)))
  const zoom = pen.canvas.width / (right - left)
  pen.scale(zoom, zoom)
  pen.translate(-left, -top)
  draw(pen)
  return pen.canvas.transferToImageBitmap()
}
