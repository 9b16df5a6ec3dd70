import type { Outlines } from '#domain/design/outlines.ts'
import { USUAL_WIDTHS } from '#domain/design/print-widths.ts'
import type { FineDetail } from './fine-details.ts'
import { inWorker } from './in-worker.ts'

export function findFineDetails(
  outlines: Outlines,
  { widthMm, invert = false }: { widthMm: number; invert?: boolean },
  widths = USUAL_WIDTHS,
): Promise<FineDetail[]> {
  return inWorker('fineDetailsOf', outlines, widthMm, invert, widths)
}
