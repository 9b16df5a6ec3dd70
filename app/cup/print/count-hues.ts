import { HALF, type Pixels, rgbAt } from './pixels.ts'

const SECTORS = 12
const LEAST_CHROMA = 45
const LEAST_SHARE = 0.03

/** How many clearly different hues a picture has. Black, white and grey have none. */
export function countHues(pixels: Pixels, picture: Uint8ClampedArray): number {
  const counts = new Array<number>(SECTORS).fill(0)
  let area = 0
  picture.forEach((cover, index) => {
    if (cover < HALF) return
    area++
    const [red, green, blue] = rgbAt(pixels, index)
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < LEAST_CHROMA) return
    const turns = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * Math.PI)
    const sector = Math.round((turns + 1) * SECTORS) % SECTORS
    counts[sector] = (counts[sector] ?? 0) + 1
  })
  let hues = 0
  while (Math.max(...counts) > area * LEAST_SHARE) {
    // One hue may straddle two sectors, so its neighbours go with it.
    const peak = counts.indexOf(Math.max(...counts))
    for (const step of [-1, 0, 1]) counts[(peak + step + SECTORS) % SECTORS] = 0
    hues++
  }
  return hues
}
