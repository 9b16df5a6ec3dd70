export type Point = [x: number, y: number]
/** A closed path. With y pointing down, the ink is on the left of the way it runs. */
export type Ring = Point[]

/** One element in one ink, trimmed of its margins. */
export interface Outlines {
  format: 1
  width: number
  height: number
  /** Each ring as x, y, x, y… in whole units from the top left corner. They are filled by the even-odd rule. */
  rings: number[][]
}

export const OUTLINES_TYPE = 'application/vnd.bullcup.outlines+json'

export const OUTLINES_NAME = 'outlines.json'

/** The file's bytes. The same outlines always give the same bytes, and so the same hash. */
export function encodeOutlines({ format, width, height, rings }: Outlines): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(JSON.stringify({ format, width, height, rings }))
}

export const aspectOf = ({ width, height }: Outlines): number => width / height

const INVERTED_MARGIN = 0.06

/** How much of its box's width an element takes: an inverted one has a plate's margin round it. */
export const shareOfBox = (invert: boolean): number => (invert ? 1 - 2 * INVERTED_MARGIN : 1)

/** What prints, at a given width and about its own centre. */
export function ringsAt(outlines: Outlines, widthMm: number, invert = false): Ring[] {
  const unit = (widthMm / outlines.width) * shareOfBox(invert)
  const rings = outlines.rings.map((flat) => {
    const ring: Ring = []
    for (let at = 1; at < flat.length; at += 2)
      ring.push([((flat[at - 1] ?? 0) - outlines.width / 2) * unit, ((flat[at] ?? 0) - outlines.height / 2) * unit])
    return ring
  })
  if (!invert) return rings
  const [right, bottom] = [widthMm / 2, widthMm / aspectOf(outlines) / 2]
  const plate: Ring = [
    [-right, -bottom],
    [-right, bottom],
    [right, bottom],
    [right, -bottom],
  ]
  return [plate, ...rings.map((ring) => ring.reverse())]
}

/** For an SVG path or a `Path2D`, to be filled by the even-odd rule. */
export function pathOf(rings: Ring[]): string {
  return rings.map((ring) => `M${ring.map(([x, y]) => `${+x.toFixed(3)} ${+y.toFixed(3)}`).join('L')}Z`).join('')
}
