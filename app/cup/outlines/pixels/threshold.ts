import type { Tone } from '#domain/design/design.ts'
import { alphaOf, lightnessOf } from './colour.ts'
import { blur } from './filters.ts'
import { type Cover, coverOf, HALF, type Pixels } from './raster.ts'

/** The lightness that lies midway between the mean of what is darker and the mean of what is lighter. */
export function guessLevel({ values }: Pixels): number {
  const tones = values.filter((pixel) => alphaOf(pixel) >= HALF).map(lightnessOf)
  const meanOf = (part: Uint32Array, otherwise: number): number =>
    part.length > 0 ? part.reduce((sum, tone) => sum + tone, 0) / part.length : otherwise
  let level = meanOf(tones, HALF)
  for (let round = 0; round < 4; round++) {
    const [dark, light] = [tones.filter((tone) => tone < level), tones.filter((tone) => tone >= level)]
    level = (meanOf(dark, level) + meanOf(light, level)) / 2
  }
  return Math.round(level)
}

/** A photograph in one ink. Grain that is too fine to print is smoothed away. */
export function thresholdCover(pixels: Pixels, level: number, tone: Tone): Cover {
  const slope = tone === 'dark' ? -4 : 4
  const cover = coverOf(pixels, (pixel) =>
    Math.max(0, Math.min(alphaOf(pixel), HALF + slope * (lightnessOf(pixel) - level))),
  )
  return blur(cover, 2)
}
