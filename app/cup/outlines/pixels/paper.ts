import type { Regions } from './regions.ts'

const LEAST_SHARE = 0.05
/** Past the soft edge of a box. */
const INSET = 3

/** Whether a region is an upright box round something else, as the ground of a JPEG on a PDF's page is. */
export function isBoxRoundLogo(regions: Regions, region: number, isLogo: (index: number) => boolean): boolean {
  const { values: ids, width } = regions
  if ((regions.areas[region] ?? 0) < ids.length * LEAST_SHARE) return false
  const [start, end] = [ids.indexOf(region), ids.lastIndexOf(region)]
  const [left, right] = [(start % width) + INSET, (end % width) - INSET]
  const [top, bottom] = [Math.floor(start / width) + INSET, Math.floor(end / width) - INSET]
  let holdsLogo = false
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const isRim = x === left || x === right || y === top || y === bottom
      const index = y * width + x
      if (isRim && ids[index] !== region) return false
      // Beyond the rim there must be nothing, or the box is a field of the logo itself.
      if ((x === left && isLogo(index - 3 * INSET)) || (x === right && isLogo(index + 3 * INSET))) return false
      holdsLogo ||= ids[index] !== region && isLogo(index)
    }
  }
  return holdsLogo
}
