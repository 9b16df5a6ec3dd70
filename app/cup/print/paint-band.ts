import { type CupDimensions, printAreaOf } from '#domain/catalog/cup-dimensions.ts'
import { type Band, CENTRES, type Shape } from '#domain/design/lay-out.ts'
import type { Point, Ring } from '#domain/design/outlines.ts'
import { shapeOf, TILT } from '../cup-shape.ts'

type Pen = CanvasRenderingContext2D

/** A faint edge keeps white ink visible on a clear cup. */
const EDGE = { strokeStyle: '#06140e30', lineWidth: 0.35, lineJoin: 'round' }

/** The turn of the cup that brings a side to the front. */
export const turnTo = (side: Shape['side']): number => (CENTRES.front - CENTRES[side]) * 360

/** The side that shows a design: its front, unless that is empty. */
export function bestSideOf({ shapes }: Band): Shape['side'] {
  return (shapes.find(({ side }) => side === 'front') ?? shapes[0])?.side ?? 'front'
}

export function pathThrough(rings: Ring[], move = (point: Point): Point => point): Path2D {
  const path = new Path2D()
  for (const ring of rings) {
    ring.forEach((point, index) => {
      path[index === 0 ? 'moveTo' : 'lineTo'](...move(point))
    })
    // `closePath` takes longer the more rings there are, and a fill closes them anyway.
    if (ring[0]) path.lineTo(...move(ring[0]))
  }
  return path
}

/** Paints the band laid flat, in millimetres from its top left corner. */
export function paintBand(pen: Pen, { shapes }: Band, inkHex: string): void {
  pen.fillStyle = inkHex
  for (const { rings } of shapes) pen.fill(pathThrough(rings), 'evenodd')
}

/** Paints the band on the near wall of the drawn cup, in millimetres from the centre of its mouth. */
export function paintOnCup(pen: Pen, band: Band, cup: CupDimensions, inkHex: string, turnDegrees = 0): void {
  const { radius, height } = shapeOf(cup)
  const area = printAreaOf(cup)
  Object.assign(pen, EDGE, { fillStyle: inkHex })
  // The seam may be in view, with the band's end on one side of it and its start on the other.
  for (const lap of [-1, 0, 1]) {
    const turnsAt = (x: number): number => x / band.widthMm - CENTRES.front + turnDegrees / 360 + lap
    const onWall = ([x, y]: Point): Point => {
      // What lies round the back is folded flat onto the cup's edge.
      const angle = 2 * Math.PI * Math.min(0.25, Math.max(-0.25, turnsAt(x)))
      const depth = area.fromTopMm + (y / band.heightMm) * area.heightMm
      const r = radius(depth / height)
      return [r * Math.sin(angle), depth + TILT * r * Math.cos(angle)]
    }
    for (const { rings } of band.shapes) {
      const inView = rings.filter((ring) => ring.some(([x]) => Math.abs(turnsAt(x)) < 0.25))
      const path = pathThrough(inView, onWall)
      pen.stroke(path)
      pen.fill(path, 'evenodd')
    }
  }
}
