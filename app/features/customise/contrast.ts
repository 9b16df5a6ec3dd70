import { CUP_TINTS } from '#cup/cup-tints.ts'
import { rgbOf } from '#cup/print/pixels.ts'
import type { CupColor } from '#domain/catalog/cup-options.ts'

/** Distances in OKLab, where black to white is 1. Lightness carries a shape farther than hue does. */
const LEAST_DISTANCE = 0.16
const WEIGHT_OF_HUE = 0.6

function oklabOf(hex: string): [number, number, number] {
  const [r = 0, g = 0, b = 0] = rgbOf(hex).map((channel) => (channel / 255) ** 2.2)
  const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b)
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b)
  const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b)
  return [
    0.2105 * l + 0.7936 * m - 0.0041 * s,
    1.978 * l - 2.4286 * m + 0.4506 * s,
    0.0259 * l + 0.7828 * m - 0.8087 * s,
  ]
}

/** A clear cup has no colour of its own for an ink to be lost in. */
export function isInkTooClose(cupColor: CupColor, inkHex: string): boolean {
  if (cupColor === 'Clear') return false
  const [cup, ink] = [oklabOf(CUP_TINTS[cupColor].body), oklabOf(inkHex)]
  return Math.hypot(cup[0] - ink[0], WEIGHT_OF_HUE * Math.hypot(cup[1] - ink[1], cup[2] - ink[2])) < LEAST_DISTANCE
}
