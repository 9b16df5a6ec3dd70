import type { Finding } from '../fault.ts'
import { inWorker } from '../in-worker.ts'
import type { Background } from '../pixels/background.ts'
import type { Prepared } from '../pixels/prepare.ts'
import { type Crop, createPen, WHOLE, workingSize } from '../pixels/raster.ts'

/** A page of vectors, which can be drawn at any size. */
export interface Drawing {
  aspect: number
  pages: number
  findings: Finding[]
  /** Draws the whole page into a box, which may reach far beyond the canvas. */
  draw(pen: OffscreenCanvasRenderingContext2D, x: number, y: number, width: number, height: number): Promise<void>
  close?(): void
}

const LOOKING_EDGE = 1024
const MOST_LOOKS = 3

async function drawPart(drawing: Drawing, crop: Crop, across: number, down: number): Promise<ImageBitmap> {
  const pen = createPen(across, down)
  const [width, height] = [pen.canvas.width / crop.width, pen.canvas.height / crop.height]
  await drawing.draw(pen, -crop.x * width, -crop.y * height, width, height)
  return pen.canvas.transferToImageBitmap()
}

/** Closes in on the logo and draws only that, so that a small one on a large page is as sharp as any. */
export async function prepareDrawing(drawing: Drawing): Promise<Prepared> {
  const aspectOf = ({ width, height }: Crop): number => (drawing.aspect * width) / height
  let crop = WHOLE
  let background: Background | undefined
  for (let look = 0; look < MOST_LOOKS; look++) {
    const width = LOOKING_EDGE * Math.min(1, aspectOf(crop))
    const found = await inWorker(
      'findContent',
      await drawPart(drawing, crop, width, width / aspectOf(crop)),
      background,
    )
    background = found.background
    crop = {
      x: crop.x + found.crop.x * crop.width,
      y: crop.y + found.crop.y * crop.height,
      width: found.crop.width * crop.width,
      height: found.crop.height * crop.height,
    }
    if (Math.max(found.crop.width, found.crop.height) > 0.25) break
  }
  const image = await drawPart(drawing, crop, ...workingSize(aspectOf(crop)))
  return { ...(await inWorker('prepare', image, background ?? 'clear')), zoom: 0 }
}
