import { type CupDimensions, printAreaOf } from '../catalog/cup-dimensions.ts'
import type { Design, DesignSide } from './design.ts'
import { aspectOf, type Point, type Ring, ringsAt } from './outlines.ts'
import { type Area, areaOf, boxOf, type ElementBox, type OutlinesByHash } from './placing.ts'

/** One element, once. Shapes are filled one by one, so that where two overlap there is ink. */
export interface Shape {
  /** Its index in the design. */
  element: number
  side: Exclude<DesignSide, 'both'>
  box: ElementBox
  /** At its true size, from the centre of its side's area: what an editor shows. */
  flat: Ring[]
  /** On the band, from the top left corner. */
  rings: Ring[]
}

/** The print area as a rectangle that goes once round the cup from the seam: equal widths are equal angles. */
export interface Band extends Area {
  shapes: Shape[]
  /** The indices of the elements that are left out, for want of their outlines or past the limit on points. */
  missing: number[]
}

/** How far round from the seam each area has its centre, as on the template. */
export const CENTRES = { front: 0.25, round: 0.5, back: 0.75 } as const

/** A straight edge this short strays less than 0.01 mm when it is bent. */
const LONGEST_EDGE_MM = 2

/** Far above any real design. Past these, one that is made to be dear is drawn more coarsely, and then not at all. */
const MOST_PIECES_OF_AN_ELEMENT = 50_000
const MOST_POINTS = 1_000_000

/** Not `Math.hypot`, which is several times slower, and a film can have millions of points. */
const distance = (from: Point, to: Point): number => Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2)

const after = (ring: Ring, index: number): Point => ring[(index + 1) % ring.length] as Point

function longestEdgeFor(rings: Ring[]): number {
  let length = 0
  for (const ring of rings) length += ring.reduce((sum, from, index) => sum + distance(from, after(ring, index)), 0)
  return Math.max(LONGEST_EDGE_MM, length / MOST_PIECES_OF_AN_ELEMENT)
}

function withShortEdges(ring: Ring, longest: number): Ring {
  const points: Ring = []
  ring.forEach((from, index) => {
    const to = after(ring, index)
    const steps = Math.ceil(distance(from, to) / longest)
    points.push(from)
    for (let step = 1; step < steps; step++)
      points.push([from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps])
  })
  return points
}

/** Moves the points from about an element's own centre into its area. Copies would keep the collector busy. */
function moveIntoArea(rings: Ring[], { xMm, yMm, rotation }: ElementBox): void {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)]
  for (const ring of rings) {
    for (const point of ring) {
      const x = point[0]
      point[0] = xMm + x * cos - point[1] * sin
      point[1] = yMm + x * sin + point[1] * cos
    }
  }
}

/** On a side, widths are true at every height. All round they follow the taper, so that the ends can meet. */
function onBand(cup: CupDimensions, side: Shape['side']): (point: Point) => Point {
  const { topDiameterMm: top, bottomDiameterMm: bottom } = printAreaOf(cup)
  const { widthMm, heightMm } = areaOf(cup, 'round')
  return ([x, y]) => {
    const girth = side === 'round' ? widthMm : widthMm + (Math.PI * (bottom - top) * y) / heightMm
    return [(CENTRES[side] + x / girth) * widthMm, heightMm / 2 + y]
  }
}

/** A design on a cup, in millimetres. Every picture of it, and the film, is drawn from this. */
export function layOut(design: Design, cup: CupDimensions, files: OutlinesByHash): Band {
  const band: Band = { ...areaOf(cup, 'round'), shapes: [], missing: [] }
  let points = 0
  for (const [element, { placement, invert, outlines: file }] of design.elements.entries()) {
    const outlines = file && files.get(file.sha256)
    if (!outlines || points > MOST_POINTS) {
      band.missing.push(element)
      continue
    }
    const box = boxOf(cup, placement, aspectOf(outlines), design.aspect)
    const flat = ringsAt(outlines, box.widthMm, invert)
    moveIntoArea(flat, box)
    const longest = longestEdgeFor(flat)
    for (const side of placement.side === 'both' ? (['front', 'back'] as const) : [placement.side]) {
      const move = onBand(cup, side)
      const rings = flat.map((ring) => withShortEdges(ring, longest).map(move))
      points += rings.reduce((sum, { length }) => sum + length, 0)
      band.shapes.push({ element, side, box, flat, rings })
    }
  }
  return band
}
