import { BULL_PATH } from '#cup/bull-mark.tsx'
import { createPen } from '#cup/print/canvas.ts'
import type { Design } from '#cup/print/design.ts'
import { WORDMARK } from '#cup/sample-print.tsx'

/** The emblem of the drawn cup, for turning before the buyer has a design. */
export function sampleDesign(): Design {
  const pen = createPen(660, 820)
  pen.setTransform(10, 0, 0, 10, 330, 310)
  pen.fill(new Path2D(BULL_PATH), 'evenodd')
  Object.assign(pen, { lineWidth: 2.2, lineCap: 'round', lineJoin: 'round' })
  pen.stroke(new Path2D(WORDMARK))
  return { stencil: pen.canvas, aspect: 660 / 820, pixelsWide: Infinity, hues: 0 }
}
