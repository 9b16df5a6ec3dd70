import { useEffect, useState } from 'react'
import { findFineDetails } from '#cup/outlines/checks.ts'
import type { FineDetail, Widths } from '#cup/outlines/fine-details.ts'
import type { Outlines } from '#domain/design/outlines.ts'
import { isShown, type Piece, type ShownPiece } from '../use-pieces.ts'

/** A pinch or a slider is left to finish first. */
const SETTLING_MS = 350

interface Measured {
  /** The size and the widths that it was measured for. */
  subject: string
  widthMm: number
  details: FineDetail[]
}

const measured = new WeakMap<Outlines, Measured[]>()

/** The lines and gaps of a piece that are too fine. Its last answer stands, at the new size, until it is measured again. */
export function useFineDetails(pieces: Piece[], widths: Widths): (piece: ShownPiece) => FineDetail[] {
  const [, setMeasurements] = useState(0)

  useEffect(() => {
    const waiting = pieces.filter(isShown)
    const timer = setTimeout(async () => {
      for (const piece of waiting) {
        const [subject, { outlines, box, element }] = [subjectOf(piece, widths), piece]
        if (measured.get(outlines)?.some((one) => one.subject === subject)) continue
        // Advice that cannot be worked out must not stop the designing.
        const details = await findFineDetails(outlines, { ...box, invert: element.invert }, widths).catch(
          () => undefined,
        )
        if (details)
          measured.set(outlines, [{ subject, widthMm: box.widthMm, details }, ...(measured.get(outlines) ?? [])])
        setMeasurements((count) => count + 1)
      }
    }, SETTLING_MS)
    return () => {
      clearTimeout(timer)
      waiting.length = 0
    }
  }, [pieces, widths])

  return (piece) => {
    const known = measured.get(piece.outlines) ?? []
    const { details = [], widthMm = 1 } =
      known.find(({ subject }) => subject === subjectOf(piece, widths)) ?? known[0] ?? {}
    const zoom = piece.box.widthMm / widthMm
    return details.map((detail) => ({ ...detail, at: [detail.at[0] * zoom, detail.at[1] * zoom] }))
  }
}

function subjectOf({ box, element }: ShownPiece, widths: Widths): string {
  return JSON.stringify([box.widthMm.toFixed(2), element.invert, widths])
}
