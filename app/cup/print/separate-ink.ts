import { alphaOf, HALF, type Pixels, plane, type Rgb, rgbAt } from './pixels.ts'

/** Distances between colours, where black to white is 255. */
const FAINTEST_INK = 14
const ROUGHEST_BACKGROUND = 36
const SOFT_EDGE = 70
const DISTINCT_TONES = 60

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0
}

function borderOf({ width, height }: Pixels): number[] {
  const columns = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x])
  const rows = Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1])
  return [...columns, ...rows].flat()
}

/** Otsu's method: the level that best parts dark values from light ones, and how far apart their means are. */
function splitTones(tones: Uint8ClampedArray): { level: number; gap: number } {
  const counts = new Array<number>(256).fill(0)
  for (const tone of tones) counts[tone] = (counts[tone] ?? 0) + 1
  const total = counts.reduce((sum, count, tone) => sum + count * tone, 0)
  let best = { level: HALF, gap: 0, spread: 0 }
  let [dark, darkTotal] = [0, 0]
  counts.forEach((count, tone) => {
    dark += count
    darkTotal += count * tone
    const gap = (total - darkTotal) / (tones.length - dark) - darkTotal / dark
    const spread = dark * (tones.length - dark) * gap ** 2
    if (spread > best.spread) best = { level: darkTotal / dark + gap / 2, gap, spread }
  })
  return best
}

/** What differs from the border's colour. Undefined where the border is not of one colour, as in a photograph. */
function withoutBackground(pixels: Pixels): Uint8ClampedArray | undefined {
  const border = borderOf(pixels)
  const median = (channel: 0 | 1 | 2): number =>
    percentile(
      border.map((index) => rgbAt(pixels, index)[channel]),
      0.5,
    )
  const background: Rgb = [median(0), median(1), median(2)]
  const distances = plane(pixels, (index) => {
    const [red, green, blue] = rgbAt(pixels, index)
    return Math.sqrt(((red - background[0]) ** 2 + (green - background[1]) ** 2 + (blue - background[2]) ** 2) / 3)
  })
  const roughness = percentile(
    border.map((index) => distances[index] ?? 0),
    0.75,
  )
  if (roughness > ROUGHEST_BACKGROUND) return undefined
  const start = FAINTEST_INK + 2 * roughness
  const farthest = distances.reduce((most, distance) => Math.max(most, distance))
  const ramp = Math.max(1, Math.min(SOFT_EDGE, (farthest - start) * 0.7))
  return distances.map((distance) => ((distance - start) / ramp) * 255)
}

/** Leaves unprinted a tone that lies inside another, such as lettering on a badge, which one ink would swallow. */
function withInnerToneOpen(
  shape: Uint8ClampedArray,
  tones: Uint8ClampedArray,
  width: number,
  edgePixels: number,
): Uint8ClampedArray {
  const { level, gap } = splitTones(tones.filter((_, index) => (shape[index] ?? 0) >= HALF))
  if (gap < DISTINCT_TONES) return shape
  const [OUTSIDE, DARK, LIGHT] = [0, 1, 2]
  const kinds = shape.map((cover, index) => (cover < HALF ? OUTSIDE : (tones[index] ?? 0) < level ? DARK : LIGHT))
  const contacts = { between: 0, dark: 0, light: 0 }
  const meet = (kind: number, neighbour = OUTSIDE): void => {
    if (kind === neighbour) return
    if (kind !== OUTSIDE && neighbour !== OUTSIDE) contacts.between++
    else contacts[kind + neighbour === DARK ? 'dark' : 'light']++
  }
  kinds.forEach((kind, index) => {
    meet(kind, kinds[index + 1])
    meet(kind, kinds[index + width])
  })
  if (contacts.between < 3 * Math.min(contacts.dark, contacts.light)) return shape
  const outer = contacts.light <= contacts.dark ? DARK : LIGHT
  // A soft edge is a rim of another tone too.
  const thickness = kinds.filter((kind) => kind === outer).length / Math.max(contacts.dark, contacts.light)
  if (thickness < edgePixels) return shape
  const towardsInk = outer === DARK ? -1 : 1
  return shape.map((cover, index) => Math.min(cover, HALF + (towardsInk * ((tones[index] ?? 0) - level) * 512) / gap))
}

/** How much of each pixel one ink covers, by the first release's rule. `edgePixels` is how wide a soft edge may be. */
export function separateInk(pixels: Pixels, edgePixels = 0): Uint8ClampedArray {
  const alpha = alphaOf(pixels)
  const tones = plane(pixels, (index) => {
    const [red, green, blue] = rgbAt(pixels, index)
    return 0.3 * red + 0.59 * green + 0.11 * blue
  })
  const isCutOut = alpha.filter((value) => value < HALF).length > alpha.length / 200
  const picture = isCutOut ? alpha : withoutBackground(pixels)
  if (picture) return withInnerToneOpen(picture, tones, pixels.width, edgePixels)
  const { level } = splitTones(tones)
  return tones.map((tone) => HALF + (level - tone) * 12)
}
