import type { PrintedLine } from '#cup/print/line-band.ts'
import type { ArtworkFile } from '#domain/design/artwork.ts'
import type { Design, ElementPlacement, ImageContent } from '#domain/design/design.ts'
import { designOfArtwork } from '#domain/design/from-artwork.ts'

export const MIDDLE: ElementPlacement = { side: 'front', x: 0, y: 0, scale: 0.7, rotation: 0 }

export const imageOf = (file: ArtworkFile): ImageContent => ({ kind: 'image', file, page: 1, inking: { by: 'guess' } })

/** What the designer opens with for a line. A file that the first release only attached is now placed, if it can be. */
export function designToEdit({ design, artwork }: PrintedLine): Design {
  const elements = artwork?.file ? [{ content: imageOf(artwork.file), placement: MIDDLE, invert: false }] : []
  return design ?? (artwork && designOfArtwork(artwork)) ?? { name: '', elements }
}
