import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import { alphaOf, type Colour, distance, distanceToBlend, lightnessOf, shareIn } from './colour.ts'
import { nearestOf, type Palette } from './palette.ts'
import { isBoxRoundLogo } from './paper.ts'
import type { Prepared } from './prepare.ts'
import { HALF, type Pixels, type Raster } from './raster.ts'
import { regionsOf } from './regions.ts'

/** The label of what is not part of the logo. */
export const OUTSIDE = DESIGN_LIMITS.colours

/** Each pixel as a blend of two of the palette's colours. */
export interface Separation {
  pixels: Pixels
  /** The colour that it has most of, or `OUTSIDE`. */
  labels: Raster<Uint8Array>
  first: Uint8Array
  second: Uint8Array
  /** How much of the second, up to half of 255. */
  shares: Uint8Array
}

/** What it costs to explain a pixel by a colour that is not found close by. */
const STRANGER = 28
/** What it costs to explain it by two colours instead of one. */
const BLENDING = 4
const SURELY = 10
const PAPER_WHITE = 245

/** The two colours, as `first * 16 + second`. Pink between red and white is those two, even in a logo with pink. */
function explain(pixel: Colour, colours: Colour[], nearby: number): number {
  const nearest = nearestOf(colours, pixel)
  if ((nearby >> nearest) & 1 && distance(pixel, colours[nearest] ?? 0) < SURELY) return nearest * 17
  let best = 0
  let least = Infinity
  for (let a = 0; a < colours.length; a++) {
    for (let b = a; b < colours.length; b++) {
      let cost = (nearby >> a) & 1 ? 0 : STRANGER
      if (b !== a) cost += BLENDING + ((nearby >> b) & 1 ? 0 : STRANGER)
      if (cost >= least) continue
      cost += distanceToBlend(pixel, colours[a] ?? 0, colours[b] ?? 0)
      if (cost >= least) continue
      least = cost
      best = a * 16 + b
    }
  }
  return best
}

/** A background's colour is outside where it reaches the border. Elsewhere, as in a crest's field, it is the logo's. */
function markOutside({ labels, first, second, shares }: Separation): void {
  const { values: ids, kinds, width, height } = regionsOf(labels)
  const isOutside = new Uint8Array(kinds.length)
  const touch = (index: number): void => {
    isOutside[ids[index] ?? 0] = Number(labels.values[index] === 0)
  }
  for (let x = 0; x < width; x++) for (const index of [x, ids.length - 1 - x]) touch(index)
  for (let y = 0; y < height; y++) for (const index of [y * width, (y + 1) * width - 1]) touch(index)
  for (let index = 0; index < ids.length; index++) {
    if (isOutside[ids[index] ?? 0]) labels.values[index] = first[index] = OUTSIDE
    else if (shares[index] && second[index] === 0) {
      if ([-2, 2, -2 * width, 2 * width].some((step) => isOutside[ids[index + step] ?? 0])) second[index] = OUTSIDE
    }
  }
}

/** A white box that only carries the logo is not part of it, and must not get an outline. */
function clearPaper({ labels, first, second }: Separation, colours: Colour[]): void {
  const white = colours.findIndex((colour) => lightnessOf(colour) > PAPER_WHITE)
  if (white < 0) return
  const regions = regionsOf(labels)
  const isLogo = (index: number): boolean => (labels.values[index] ?? OUTSIDE) !== OUTSIDE
  const isPaper = regions.kinds.map((kind, region) => kind === white && isBoxRoundLogo(regions, region, isLogo))
  if (!isPaper.includes(true)) return
  regions.values.forEach((region, index) => {
    if (!isPaper[region] && isLogo(index)) return
    labels.values[index] = OUTSIDE
    if (first[index] === white) first[index] = OUTSIDE
    if (second[index] === white) second[index] = OUTSIDE
  })
}

export function separate({ large: pixels, background }: Prepared, { colours, nearby }: Palette): Separation {
  const { values, width, height } = pixels
  const plane = (): Uint8Array => new Uint8Array(values.length)
  const [labels, first, second, shares] = [plane().fill(OUTSIDE), plane(), plane(), plane()]
  let [lastPixel, lastNearby, main, other, share] = [-1, -1, 0, 0, 0]
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * nearby.height) / height) * nearby.width
    for (let x = 0; x < width; x++) {
      const index = y * width + x
      const pixel = values[index] ?? 0
      if (alphaOf(pixel) === 0) continue
      const close = nearby.values[row + Math.floor(((x + 0.5) * nearby.width) / width)] ?? 0
      if (pixel !== lastPixel || close !== lastNearby) {
        const pair = explain(pixel, colours, close)
        const blend = shareIn(pixel, colours[pair >> 4] ?? 0, colours[pair & 15] ?? 0)
        main = blend > 0.5 ? pair & 15 : pair >> 4
        other = blend > 0.5 ? pair >> 4 : pair & 15
        share = 255 * Math.min(blend, 1 - blend)
        lastPixel = pixel
        lastNearby = close
      }
      first[index] = main
      second[index] = other
      shares[index] = share
      if (alphaOf(pixel) >= HALF) labels[index] = main
    }
  }
  const separation = { pixels, labels: { values: labels, width, height }, first, second, shares }
  if (typeof background === 'number') markOutside(separation)
  if (background === 'clear') clearPaper(separation, colours)
  return separation
}
