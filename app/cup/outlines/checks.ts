import type { Outlines } from '#domain/design/outlines.ts'
import type { FineDetail, Widths } from './fine-details.ts'
import { inWorker } from './in-worker.ts'

/** Until the owner has set the workshop's own. */
export const USUAL_WIDTHS: Widths = { lineMm: 0.2, gapMm: 0.4 }

export function findFineDetails(
  outlines: Outlines,
  { widthMm, invert = false }: { widthMm: number; invert?: boolean },
  widths = USUAL_WIDTHS,
): Promise<FineDetail[]> {
  return inWorker('fineDetailsOf', outlines, widthMm, invert, widths)
}
