import { frameOf } from '../cup-shape.ts'
import { paintOnCup } from '../print/paint-band.ts'
import type { Painter } from './scene.ts'
import { createWebglPainter } from './webgl-painter.ts'

/** Without WebGL only the print is painted, over the drawn cup. */
function createFlatPainter(canvas: HTMLCanvasElement): Painter {
  const pen = canvas.getContext('2d')
  return ({ band, cup, inkHex, turnDegrees }, pixelsPerMm) => {
    const { x, y, width, height } = frameOf(cup)
    pen?.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, -x * pixelsPerMm, -y * pixelsPerMm)
    pen?.clearRect(x, y, width + 1, height + 1)
    if (pen && band) paintOnCup(pen, band, cup, inkHex, turnDegrees)
  }
}

export const PAINTERS = { webgl: createWebglPainter, flat: createFlatPainter }
export type PainterKind = keyof typeof PAINTERS

/** Browsers allow only a few WebGL contexts, and are slow to collect them. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext()
}
