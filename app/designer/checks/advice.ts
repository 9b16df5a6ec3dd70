import type { Finding } from '#cup/outlines/fault.ts'
import type { FineDetail } from '#cup/outlines/fine-details.ts'
import type { Point } from '#domain/design/outlines.ts'
import { hasSampleWords } from '#domain/design/samples.ts'
import { isShown, type Piece, type ShownPiece } from '../use-pieces.ts'

const LEAST_DOTS_PER_INCH = 150
const MM_PER_INCH = 25.4

type Cause =
  | Finding
  | { code: FineDetail['code'] }
  | { code: 'coarse'; sharpWidth: number }
  | { code: 'not_printed' | 'sample_words' }

/** Something to know about one element before ordering, with the places on it that are meant. */
export type Advice = Cause & { piece: Piece; places: Point[] }

export function adviceOn(piece: Piece, fineDetailsOf: (piece: ShownPiece) => FineDetail[]): Advice[] {
  const causes: (Cause & { places?: Point[] })[] = [...(piece.traced?.findings ?? [])]
  if (piece.fault) causes.push({ code: 'not_printed' })
  if (hasSampleWords(piece.element.content)) causes.push({ code: 'sample_words' })
  if (isShown(piece)) {
    const sharpWidth = Math.floor(((piece.traced?.pixelsWide ?? Infinity) / LEAST_DOTS_PER_INCH) * MM_PER_INCH)
    if (Math.round(piece.box.widthMm) > sharpWidth) causes.push({ code: 'coarse', sharpWidth })
    const details = fineDetailsOf(piece)
    for (const code of new Set(details.map((detail) => detail.code))) {
      causes.push({ code, places: details.filter((detail) => detail.code === code).map(({ at }) => at) })
    }
  }
  return causes.map((cause) => ({ places: [], ...cause, piece }))
}
