import type { Raster } from './raster.ts'

/** Connected pixels of one value, numbered from 0. */
export interface Regions extends Raster<Int32Array> {
  /** For each region, the value that its pixels share and their number. */
  kinds: number[]
  areas: number[]
}

export function regionsOf({ values, width, height }: Raster<Uint8Array>): Regions {
  const ids = new Int32Array(values.length).fill(-1)
  const regions: Regions = { values: ids, width, height, kinds: [], areas: [] }
  for (let first = ids.indexOf(-1); first >= 0; first = ids.indexOf(-1, first)) {
    const kind = values[first] ?? 0
    const seeds = [first]
    let area = 0
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (ids[seed] !== -1) continue
      const row = seed - (seed % width)
      let from = seed
      let to = seed + 1
      while (from > row && values[from - 1] === kind) from--
      while (to < row + width && values[to] === kind) to++
      ids.fill(regions.kinds.length, from, to)
      area += to - from
      for (const step of [-width, width]) {
        if (row + step < 0 || row + step >= ids.length) continue
        for (let index = from + step; index < to + step; index++) {
          const startsRun = values[index] === kind && (index === from + step || values[index - 1] !== kind)
          if (startsRun && ids[index] === -1) seeds.push(index)
        }
      }
    }
    regions.kinds.push(kind)
    regions.areas.push(area)
  }
  return regions
}
