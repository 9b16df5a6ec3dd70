import { type CupDimensions, printAreaOf } from '../catalog/cup-dimensions.ts'
import type { Point } from './outlines.ts'
import { areaOf } from './placing.ts'

/** From the band to the cone's wall laid flat, where the middle of the top edge is the origin, as on the template. */
export function bendToCone(cup: CupDimensions): (point: Point) => Point {
  const { topDiameterMm: top, bottomDiameterMm: bottom } = printAreaOf(cup)
  const { widthMm, heightMm } = areaOf(cup, 'round')
  if (top === bottom) return ([x, y]) => [x - widthMm / 2, y]
  const outerRadius = (heightMm * top) / (top - bottom)
  const sweep = (Math.PI * top) / outerRadius
  return ([x, y]) => {
    const [radius, angle] = [outerRadius - y, (x / widthMm - 0.5) * sweep]
    return [radius * Math.sin(angle), outerRadius - radius * Math.cos(angle)]
  }
}
