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
  /** The indices of the elements that are left out, for want of their outlines. */
  missing: number[]
}

/** How far round from the seam each area has its centre, as on the template. */
export const CENTRES = { front: 0.25, round: 0.5, back: 0.75 } as const

/** A straight edge this short strays less than 0.01 mm when it is bent. */
const LONGEST_EDGE_MM = 2

function withShortEdges(ring: Ring): Ring {
  return ring.flatMap(([x, y], index) => {
    const [toX, toY] = ring[(index + 1) % ring.length] ?? [x, y]
    const steps = Math.ceil(Math.hypot(toX - x, toY - y) / LONGEST_EDGE_MM)
    const points: Ring = [[x, y]]
    for (let step = 1; step < steps; step++)
      points.push([x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps])
    return points
  })
}

/** From a point about an element's own centre to the same point in its area. */
function inArea({ xMm, yMm, rotation }: ElementBox): (point: Point) => Point {
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)]
  return ([x, y]) => [xMm + x * cos - y * sin, yMm + x * sin + y * cos]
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
  for (const [element, { placement, invert, outlines: file }] of design.elements.entries()) {
    const outlines = file && files.get(file.sha256)
    if (!outlines) {
      band.missing.push(element)
      continue
    }
    const box = boxOf(cup, placement, aspectOf(outlines), design.aspect)
    const flat = ringsAt(outlines, box.widthMm, invert).map((ring) => ring.map(inArea(box)))
    for (const side of placement.side === 'both' ? (['front', 'back'] as const) : [placement.side]) {
      const move = onBand(cup, side)
      band.shapes.push({ element, side, box, flat, rings: flat.map((ring) => withShortEdges(ring).map(move)) })
    }
  }
  return band
}
