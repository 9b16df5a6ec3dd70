export interface CupDimensions {
  heightMm: number
  topDiameterMm: number
  bottomDiameterMm: number
  /** False until the owner has entered measurements; such figures are called nominal. */
  measured: boolean
}

const BOTTOM_TO_TOP = 0.74
const BRIM_TO_SERVING = 1.08

/** The truncated cone that holds a serving with a little headroom. Slenderness is height over top diameter. */
export function nominalDimensions(volumeMl: number, slenderness: number): CupDimensions {
  const cubicMm = volumeMl * BRIM_TO_SERVING * 1000
  const top = Math.cbrt((12 * cubicMm) / (Math.PI * slenderness * (1 + BOTTOM_TO_TOP + BOTTOM_TO_TOP ** 2)))
  return {
    heightMm: Math.round(top * slenderness),
    topDiameterMm: Math.round(top),
    bottomDiameterMm: Math.round(top * BOTTOM_TO_TOP),
    measured: false,
  }
}

/** The band that can be printed: clear of the rim above and of the foot below. */
export interface PrintArea {
  fromTopMm: number
  heightMm: number
  topDiameterMm: number
  bottomDiameterMm: number
}

export function printAreaOf(cup: CupDimensions): PrintArea {
  const [start, end] = [0.18, 0.9]
  const diameterAt = (depth: number): number => cup.topDiameterMm + (cup.bottomDiameterMm - cup.topDiameterMm) * depth
  return {
    fromTopMm: cup.heightMm * start,
    heightMm: cup.heightMm * (end - start),
    topDiameterMm: diameterAt(start),
    bottomDiameterMm: diameterAt(end),
  }
}
