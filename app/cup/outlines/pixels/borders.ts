import { distance } from './colour.ts'
import { forEachEdge } from './raster.ts'
import { type Regions, regionsOf } from './regions.ts'
import { OUTSIDE, type Separation } from './separate.ts'

/** Where two patches of colour meet. */
export interface Border {
  regions: [number, number]
  /** Each of the two regions' pixels along it. */
  pixels: [number[], number[]]
  /** False where one colour fades into the other. */
  isSharp: boolean
}

export interface Patches {
  regions: Regions
  borders: Border[]
  /** For each region, about how wide its strokes are, in pixels. */
  thickness: number[]
}

const SHARP_STEP = 9
const ACROSS = 2

export function patchesOf({ labels, pixels: { values: colours } }: Separation): Patches {
  const regions = regionsOf(labels)
  const perimeters = regions.areas.map(() => 0)
  const found = new Map<number, Omit<Border, 'isSharp'> & { sharp: number }>()
  forEachEdge(regions, (index, next) => {
    const [here, there] = (regions.values[index] ?? 0) < (regions.values[next] ?? 0) ? [index, next] : [next, index]
    const [a = 0, b = 0] = [regions.values[here], regions.values[there]]
    const key = a * perimeters.length + b
    const border = found.get(key) ?? { regions: [a, b], pixels: [[], []], sharp: 0 }
    if (border.pixels[0].push(here) === 1) found.set(key, border)
    border.pixels[1].push(there)
    const reach = ACROSS * (next - index)
    const isEdge = labels.values[index] === OUTSIDE || labels.values[next] === OUTSIDE
    border.sharp += Number(isEdge || distance(colours[index - reach] ?? 0, colours[next + reach] ?? 0) > SHARP_STEP)
    for (const region of border.regions) perimeters[region] = (perimeters[region] ?? 0) + 1
  })
  return {
    regions,
    borders: [...found.values()].map(({ sharp, ...border }) => ({
      ...border,
      isSharp: sharp > border.pixels[0].length / 2,
    })),
    thickness: regions.areas.map((area, region) => (2.5 * area) / (perimeters[region] || 1)),
  }
}
