import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { Artwork } from '#domain/design/artwork.ts'
import type { Design, DesignElement, Tone } from '#domain/design/design.ts'
import { designOfArtwork } from '#domain/design/from-artwork.ts'
import { type Band, layOut } from '#domain/design/lay-out.ts'
import type { Outlines } from '#domain/design/outlines.ts'
import { type LoadFile, loadOutlines } from './design-files.ts'
import { toneOfLine } from './line-tone.ts'

export interface PrintedLine {
  cupColor?: string | undefined
  inkColor?: string | undefined
  holder?: string | undefined
  design?: Design | undefined
  artwork?: Artwork | undefined
}

async function outlinesOf(element: DesignElement, tone: Tone, load: LoadFile): Promise<Outlines | undefined> {
  if (element.outlines) return loadOutlines(element.outlines.sha256, load)
  const { traceToShow } = await import('./trace-design.ts')
  return traceToShow(element, tone, load)
}

/** Lays a design out with the given outlines, one for each element, whatever files it names. */
export function layOutWith(design: Design, cup: CupDimensions, outlines: (Outlines | undefined)[]): Band {
  const elements = design.elements.map((element, index) => ({ ...element, outlines: { sha256: `${index}`, size: 0 } }))
  const files = new Map(outlines.flatMap((own, index) => (own ? [[`${index}`, own]] : [])))
  return layOut({ ...design, elements }, cup, files)
}

/**
 * What a line prints, from its design or its first-release artwork. What has no outlines yet is traced for the
 * occasion. Undefined where the line has nothing to show; rejects when a file is missing or unreadable.
 */
export async function bandOf(cup: CupDimensions, line: PrintedLine, load: LoadFile): Promise<Band | undefined> {
  const design = line.design ?? (line.artwork && designOfArtwork(line.artwork))
  if (!design) return undefined
  const outlines = design.elements.map((element) => outlinesOf(element, toneOfLine(line), load))
  return layOutWith(design, cup, await Promise.all(outlines))
}
