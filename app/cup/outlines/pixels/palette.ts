import { DESIGN_LIMITS } from '#domain/design/limits.ts'
import type { Background } from './background.ts'
import { alphaOf, blueOf, type Colour, distance, distanceToBlend, greenOf, pack, redOf } from './colour.ts'
import type { Pixels, Raster } from './raster.ts'

export interface Palette {
  colours: Colour[]
  /** For each pixel, one bit for each colour that is found pure close by. */
  nearby: Raster<Uint8Array>
  isPhoto: boolean
}

const [BLEND, PURE, FLAT] = [0, 1, 2]
const SOLID_ALPHA = 200
const FLAT_STEP = 7
/** How far apart two colours must be to count as two: less where both cover flat areas. */
const APART = { flat: 16, lines: 52 }
const NEAR = 36
const REACH = 2

/** Tells the pixels of flat areas, and of the middle of lines, from those on an edge, which blend two colours. */
function kindsOf({ values, width, height }: Pixels): Uint8Array {
  const kinds = new Uint8Array(values.length)
  const steps = [1, width, width + 1, width - 1]
  for (let index = 0; index < values.length; index++) {
    const pixel = values[index] ?? 0
    if (alphaOf(pixel) < SOLID_ALPHA) continue
    let kind = FLAT
    for (const step of height > 2 ? steps : []) {
      const before = values[index - step] ?? pixel
      const after = values[index + step] ?? pixel
      if (before === pixel && after === pixel) continue
      if (Math.min(alphaOf(before), alphaOf(after)) < SOLID_ALPHA) {
        kind = Math.min(kind, PURE)
        continue
      }
      const back = distance(pixel, before)
      const on = distance(pixel, after)
      if (Math.max(back, on) > FLAT_STEP) kind = Math.min(kind, PURE)
      if (Math.min(back, on) > FLAT_STEP && back + on < 1.15 * distance(before, after)) kind = BLEND
    }
    kinds[index] = kind
  }
  return kinds
}

interface Cluster {
  colour: Colour
  count: number
  flat: number
}

/** The pure pixels in bins of like colour, the most telling first. */
function binsOf({ values }: Pixels, kinds: Uint8Array): Cluster[] {
  const bins = new Map<number, { red: number; green: number; blue: number; count: number; flat: number }>()
  values.forEach((pixel, index) => {
    if (kinds[index] === BLEND) return
    const bin = bins.get(pixel & 0xf0f0f0) ?? { red: 0, green: 0, blue: 0, count: 0, flat: 0 }
    if (bin.count++ === 0) bins.set(pixel & 0xf0f0f0, bin)
    bin.red += redOf(pixel)
    bin.green += greenOf(pixel)
    bin.blue += blueOf(pixel)
    bin.flat += Number(kinds[index] === FLAT)
  })
  return [...bins.values()]
    .map(({ red, green, blue, count, flat }) => ({
      colour: pack(red / count, green / count, blue / count),
      count,
      flat,
    }))
    .sort((a, b) => b.count + 3 * b.flat - a.count - 3 * a.flat)
}

export function nearestOf(colours: Colour[], colour: Colour): number {
  let nearest = 0
  let least = Infinity
  for (let index = 0; index < colours.length; index++) {
    const apart = distance(colour, colours[index] ?? 0)
    if (apart >= least) continue
    least = apart
    nearest = index
  }
  return nearest
}

function mainColours(bins: Cluster[], background: Background): Colour[] {
  const isBackground = ({ colour }: Cluster): boolean =>
    typeof background === 'number' && distance(colour, background) < APART.flat
  const area = bins.reduce((sum, bin) => sum + (isBackground(bin) ? 0 : bin.count), 0)
  const isArea = ({ flat }: Cluster): boolean => flat > area / 100
  const clusters: Cluster[] =
    typeof background === 'number' ? [{ colour: background, count: Infinity, flat: Infinity }] : []
  for (const bin of bins) {
    const home =
      clusters[
        nearestOf(
          clusters.map(({ colour }) => colour),
          bin.colour,
        )
      ]
    if (home && distance(home.colour, bin.colour) < (isArea(bin) ? APART.flat : APART.lines)) {
      home.count += bin.count
      home.flat += bin.flat
    } else clusters.push({ ...bin })
  }
  const kept = clusters.filter(({ count }) => count > area / 400).sort((a, b) => b.count - a.count)
  // A line thinner than a pixel never shows its own colour, only a blend with its ground.
  const isBlend = (cluster: Cluster): boolean => {
    const others = kept.filter((other) => other !== cluster).map(({ colour }) => colour)
    return (
      cluster.flat < cluster.count / 8 &&
      others.some((a) => others.some((b) => distanceToBlend(cluster.colour, a, b) < 22))
    )
  }
  return kept
    .filter((cluster) => !isBlend(cluster))
    .slice(0, DESIGN_LIMITS.colours)
    .map(({ colour }) => colour)
}

function spread(bits: Uint8Array, step: number): Uint8Array {
  return bits.map((own, index) => {
    let all = own
    for (let away = 1; away <= REACH; away++) all |= (bits[index - away * step] ?? 0) | (bits[index + away * step] ?? 0)
    return all
  })
}

/** A picture's few main colours. A background of one colour comes first. */
export function paletteOf(pixels: Pixels, background: Background): Palette {
  const kinds = kindsOf(pixels)
  const found = mainColours(binsOf(pixels, kinds), background)
  const colours = found.length > 0 ? found : [0]
  const bits = new Uint8Array(kinds.length)
  const tally = { all: 0, exact: 0, flat: 0 }
  pixels.values.forEach((pixel, index) => {
    if (kinds[index] === BLEND) return
    const nearest = nearestOf(colours, pixel)
    const apart = distance(pixel, colours[nearest] ?? 0)
    if (apart < NEAR) bits[index] = 1 << nearest
    if (nearest === 0 && typeof background === 'number') return
    tally.all++
    tally.exact += Number(apart < FLAT_STEP)
    tally.flat += Number(distance(pixel, pixels.values[index + 1] ?? 0) < 1)
  })
  const isPhoto = tally.exact < tally.all * (background === 'none' ? 0.6 : 0.35) && tally.flat < tally.all * 0.5
  return { colours, isPhoto, nearby: { ...pixels, values: spread(spread(bits, 1), pixels.width) } }
}
