import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { Placement } from '#domain/design/artwork.ts'
import { sideOf } from '#domain/design/placement.ts'
import { frameOf, shapeOf, TILT } from '../cup-shape.ts'
import { createPen, readPixels } from './canvas.ts'

interface View {
  sides: Placement['sides']
  pixelsPerMm: number
  turnDegrees?: number
}

/** Bends a sheet round the near wall of the drawn cup, without WebGL. The result covers the cup's frame. */
export function wrapSheet(sheet: HTMLCanvasElement, cup: CupDimensions, view: View): HTMLCanvasElement {
  const { sides, pixelsPerMm, turnDegrees = 0 } = view
  const { radius, height } = shapeOf(cup)
  const side = sideOf(cup)
  const frame = frameOf(cup)
  const flatPen = createPen(side.widthMm * pixelsPerMm, side.heightMm * pixelsPerMm)
  flatPen.drawImage(sheet, 0, 0, flatPen.canvas.width, flatPen.canvas.height)
  const flat = readPixels(flatPen)
  const pen = createPen(frame.width * pixelsPerMm, frame.height * pixelsPerMm)
  const bent = readPixels(pen)
  const [from, to] = [new Uint32Array(flat.data.buffer), new Uint32Array(bent.data.buffer)]
  const period = sides === 'both' ? Math.PI : 2 * Math.PI

  for (let index = 0; index < to.length; index++) {
    const x = (index % bent.width) / pixelsPerMm + frame.x
    const y = Math.floor(index / bent.width) / pixelsPerMm + frame.y
    const down = y - TILT * Math.sqrt(Math.max(0, radius(y / height) ** 2 - x ** 2))
    const r = radius(down / height)
    if (Math.abs(x) >= r) continue
    const angle = Math.asin(x / r) - (turnDegrees * Math.PI) / 180
    const along = (angle - period * Math.round(angle / period)) * r
    const column = Math.floor((along / side.widthMm + 0.5) * flat.width)
    const row = Math.floor(((down - side.fromTopMm) / side.heightMm) * flat.height)
    if (column >= 0 && column < flat.width) to[index] = from[row * flat.width + column] ?? 0
  }
  pen.putImageData(bent, 0, 0)
  return pen.canvas
}
