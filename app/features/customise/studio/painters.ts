import { wrapSheet } from '#cup/print/wrap-sheet.ts'
import type { Painter } from './scene.ts'
import { createWebglPainter } from './webgl-painter.ts'

/** Without WebGL only the print is painted, over the drawn cup. */
function createFlatPainter(canvas: HTMLCanvasElement): Painter {
  const pen = canvas.getContext('2d')
  return ({ sheet, cup, sides, turnDegrees }, pixelsPerMm) => {
    pen?.clearRect(0, 0, canvas.width, canvas.height)
    if (sheet) pen?.drawImage(wrapSheet(sheet, cup, { sides, turnDegrees, pixelsPerMm }), 0, 0)
  }
}

export const PAINTERS = { webgl: createWebglPainter, flat: createFlatPainter }
export type PainterKind = keyof typeof PAINTERS

/** Browsers allow only a few WebGL contexts, and are slow to collect them. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext()
}
