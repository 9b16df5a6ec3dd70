import type { ArtworkFile } from './artwork.ts'
import type { Content, Design, DesignElement, Font } from './design.ts'
import { EMBLEMS } from './sample-emblems.ts'

/** A height on the side, from -1 at its top to 1 at its bottom, and a size. */
type Spot = [y: number, scale: number]

interface Sample {
  emblem: keyof typeof EMBLEMS
  at: Spot
  lines: { text: string; font: Font; at: Spot; arc?: number }[]
}

/** Designs of our own, for the shop's pictures, the designer's starting points and the demo. Each says "sample". */
export const SAMPLES = {
  festival: {
    emblem: 'sunrise',
    at: [-0.38, 0.7],
    lines: [
      { text: 'SAMPLE', font: 'anton', at: [0.4, 0.68] },
      { text: 'F E S T I V A L', font: 'montserrat', at: [0.78, 0.68] },
    ],
  },
  club: {
    emblem: 'crest',
    at: [0.08, 0.5],
    lines: [
      { text: 'SAMPLE', font: 'roboto-slab', at: [-0.6, 0.76], arc: 70 },
      { text: 'CLUB', font: 'roboto-slab', at: [0.8, 0.46] },
    ],
  },
  beach: {
    emblem: 'sail',
    at: [-0.48, 0.54],
    lines: [
      { text: 'Sample', font: 'pacifico', at: [0.38, 0.74] },
      { text: 'BEACH BAR', font: 'montserrat', at: [0.84, 0.64] },
    ],
  },
  party: {
    emblem: 'mirrorBall',
    at: [-0.38, 0.68],
    lines: [
      { text: 'sample', font: 'bricolage', at: [0.5, 0.76] },
      { text: 'NIGHT', font: 'bricolage', at: [0.82, 0.44] },
    ],
  },
  wine: {
    emblem: 'grapes',
    at: [-0.42, 0.56],
    lines: [
      { text: 'Sample', font: 'playfair', at: [0.42, 0.78] },
      { text: 'WINE FAIR', font: 'montserrat', at: [0.8, 0.66] },
    ],
  },
} satisfies Record<string, Sample>
export type SampleName = keyof typeof SAMPLES

/** The proportions of the side that the samples were arranged on. */
const ASPECT = 0.92

/** A sample's picture, as the file that a buyer might have brought. */
export function emblemFileOf(name: SampleName): { name: string; type: 'image/svg+xml'; markup: string } {
  const path = `<path fill-rule="evenodd" d="${EMBLEMS[SAMPLES[name].emblem]}"/>`
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-55 -55 110 110">${path}</svg>`
  return { name: `sample-${name}.svg`, type: 'image/svg+xml', markup }
}

const placed = (content: Content, [y, scale]: Spot): DesignElement => ({
  content,
  placement: { side: 'front', x: 0, y, scale, rotation: 0 },
  invert: false,
})

/** Its elements have no outlines yet. `file` is its emblem, once that has been kept. */
export function sampleDesignOf(name: SampleName, file: ArtworkFile): Design {
  const { at, lines }: Sample = SAMPLES[name]
  const texts = lines.map(({ text, font, at, arc = 0 }) =>
    placed({ kind: 'text', text, font, align: 'center', arc }, at),
  )
  const emblem = placed({ kind: 'image', file, page: 1, inking: { by: 'guess' } }, at)
  return { name: '', aspect: ASPECT, elements: [...texts, emblem] }
}

export const hasSampleWords = (content: Content): boolean => content.kind === 'text' && /^sample$/i.test(content.text)
