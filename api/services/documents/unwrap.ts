import type { PrintArea } from '#domain/catalog/cup-dimensions.ts'

/** A band of a cone laid flat: part of a ring, in millimetres, with the middle of its top edge at the origin. */
export interface FlatBand {
  width: number
  height: number
  /** The distance between the top and bottom edges, along the cup's wall. */
  slant: number
  /** `round` goes from 0 to 1 once round the cup, and `down` from the top edge to the bottom one. */
  at(round: number, down: number): [x: number, y: number]
}

export function unwrap({ topDiameterMm, bottomDiameterMm, heightMm }: PrintArea): FlatBand {
  const taper = topDiameterMm - bottomDiameterMm
  const slant = Math.hypot(heightMm, taper / 2)
  const outerRadius = (slant * topDiameterMm) / taper
  const sweep = (Math.PI * topDiameterMm) / outerRadius
  const at: FlatBand['at'] = (round, down) => {
    const [radius, angle] = [outerRadius - down * slant, (round - 0.5) * sweep]
    return [radius * Math.sin(angle), outerRadius - radius * Math.cos(angle)]
  }
  return {
    at,
    slant,
    // Past half a turn, the ring's widest and lowest points are no longer its inner corners.
    width: 2 * outerRadius * Math.sin(Math.min(sweep, Math.PI) / 2),
    height: Math.max(at(1, 1)[1], at(1, 0)[1]),
  }
}
