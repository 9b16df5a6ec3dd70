import { wrapSheet } from '#ui/cup/print/wrap-sheet.ts'
import type { Painter } from './scene.ts'

/** Without WebGL only the print is painted, over the drawn cup. */
export function createFlatPainter(canvas: HTMLCanvasElement): Painter {
  const pen = canvas.getContext('2d')
  return ({ sheet, cup, sides, turnDegrees }, pixelsPerMm) => {
    pen?.clearRect(0, 0, canvas.width, canvas.height)
    if (sheet) pen?.drawImage(wrapSheet(sheet, cup, { sides, turnDegrees, pixelsPerMm }), 0, 0)
  }
}
