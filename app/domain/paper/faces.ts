import { create, type Font } from 'fontkit'

export type Weight = 'regular' | 'bold'

export interface FontFiles {
  /** The shop's variable font, in its parts: Western letters, then the rest of Latin. */
  brand: Uint8Array[]
  /** For Greek, Cyrillic, Arabic and the like. It is too heavy for a device. */
  fallback?(weight: Weight): Uint8Array
}

export interface Faces {
  brand: Record<Weight, Font[]>
  fallback(weight: Weight): Font | undefined
}

const AXIS: Record<Weight, number> = { regular: 400, bold: 740 }

/** pdfkit takes two fonts of one name for the same font, so each gets its own. */
function instanceOf(font: Font, weight: Weight, part: number): Font {
  const value = `BricolageGrotesque-${weight}-${part}`
  return Object.defineProperty(font.getVariation({ wght: AXIS[weight] }), 'postscriptName', { value })
}

/** For one document: an open font remembers what it has set, which would change the next one's bytes. */
export function openFaces(files: FontFiles): Faces {
  const parts = files.brand.map((bytes) => create(bytes) as Font)
  const inWeight = (weight: Weight): Font[] => parts.map((font, part) => instanceOf(font, weight, part))
  const opened: Partial<Record<Weight, Font | undefined>> = {}
  return {
    brand: { regular: inWeight('regular'), bold: inWeight('bold') },
    fallback(weight) {
      opened[weight] ??= files.fallback && (create(files.fallback(weight)) as Font)
      return opened[weight]
    },
  }
}
