import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'

/** The cup is seen a little from above: a ring is an ellipse this much as high as it is wide. */
export const TILT = 0.17

/**
 * Paths on a cup, in millimetres from the centre of its mouth. `depth` runs from 0 at the rim to 1 at the foot,
 * and `across` from -1 at the left edge to 1 at the right.
 */
export interface CupShape {
  height: number
  radius(depth: number): number
  /** The near half of a ring. */
  arc(depth: number): string
  ring(depth: number, grow?: number): string
  /** A patch of the near wall. */
  patch(top: number, bottom: number, left?: number, right?: number): string
}

export const round = (value: number): number => Math.round(value * 10) / 10

export function shapeOf({ heightMm, topDiameterMm, bottomDiameterMm }: CupDimensions): CupShape {
  const radius = (depth: number): number => (topDiameterMm + (bottomDiameterMm - topDiameterMm) * depth) / 2
  const at = (depth: number, across: number, grow = 0): string => {
    const r = radius(depth) + grow
    return `${round(r * across)} ${round(heightMm * depth + r * TILT * Math.sqrt(1 - across ** 2))}`
  }
  const curveTo = (depth: number, across: number, sweep: 0 | 1, grow = 0): string => {
    const r = radius(depth) + grow
    return `A${round(r)} ${round(r * TILT)} 0 0 ${sweep} ${at(depth, across, grow)}`
  }
  return {
    height: heightMm,
    radius,
    arc: (depth) => `M${at(depth, -1)}${curveTo(depth, 1, 0)}`,
    ring: (depth, grow) => `M${at(depth, -1, grow)}${curveTo(depth, 1, 0, grow)}${curveTo(depth, -1, 0, grow)}z`,
    patch: (top, bottom, left = -1, right = 1) =>
      `M${at(top, left)}${curveTo(top, right, 0)}L${at(bottom, right)}${curveTo(bottom, left, 1)}z`,
  }
}

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** The view of a cup with room for its rim, shadow and holder. A taller `room` adds space above it. */
export function frameOf({ heightMm, topDiameterMm }: CupDimensions, room = heightMm): Box {
  return { x: -topDiameterMm / 2 - 12, y: heightMm - room - 13, width: topDiameterMm + 24, height: room + 26 }
}

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`

/** Hangs a holder on the right of the rim. */
export function onRim({ topDiameterMm }: CupDimensions): string {
  return `translate(${round(topDiameterMm * 0.43)} ${round((topDiameterMm * TILT) / 4)})`
}
