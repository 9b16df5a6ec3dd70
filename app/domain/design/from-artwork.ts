import type { Artwork } from './artwork.ts'
import type { Content, Design } from './design.ts'
import { CENTRED } from './placement.ts'

function contentOf({ file, text, placement }: Artwork): Content | undefined {
  if (file && placement) return { kind: 'image', file, page: 1, inking: { by: 'first-release' } }
  return text ? { kind: 'text', text, font: 'bricolage', align: 'center', arc: 0 } : undefined
}

/** The first release's artwork as a design, still to be traced. A file that was only attached gives none. */
export function designOfArtwork(artwork: Artwork): Design | undefined {
  const content = contentOf(artwork)
  const { sides, invert, ...place } = artwork.placement ?? CENTRED
  const side = sides === 'both' ? 'both' : 'front'
  return content && { name: '', elements: [{ content, placement: { side, ...place }, invert }] }
}
