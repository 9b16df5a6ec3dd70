import type { Inking, Tone } from '#domain/design/design.ts'
import { fineDetailsOf } from './fine-details.ts'
import { alphaOf } from './pixels/colour.ts'
import { inkerOf } from './pixels/ink-picture.ts'
import { findContent, type Prepared, pixelsOf, prepare, prepareBitmap } from './pixels/prepare.ts'
import { coverOf } from './pixels/raster.ts'
import { trace } from './pixels/trace.ts'

/** A buyer taps one picture's colours several times over, so the last picture's work is kept. */
let last: { key: number; ink: ReturnType<typeof inkerOf> } | undefined

/** What the worker can be asked to do. */
export const JOBS = {
  findContent,
  prepare,
  prepareBitmap,
  fineDetailsOf,
  traceDrawing: (image: ImageBitmap) => trace(coverOf(pixelsOf(image), alphaOf)).outlines,
  inkPicture(key: number, picture: Prepared, inking: Inking, tone: Tone) {
    if (last?.key !== key) last = { key, ink: inkerOf(picture) }
    return last.ink(inking, tone)
  },
}
export type Jobs = typeof JOBS
