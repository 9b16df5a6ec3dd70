import { boxChoicesOf, type Product } from '../catalog/catalog.ts'
import { LIMITS } from '../limits.ts'
import { exactSplit } from './exact-split.ts'
import { boxesCents } from './pricing.ts'

export interface Split {
  /** The boxes of each order line, largest first. */
  lines: number[]
  boxes: number
  cents: number
}

/** At one price, fewer lines are easier to read, and fewer boxes easier to store. */
function isBetter(one: Split, other: Split): boolean {
  return (one.cents - other.cents || one.lines.length - other.lines.length || one.boxes - other.boxes) < 0
}

/**
 * The cheapest order lines that hold at least this many boxes, which must fit into one order.
 * The tables have steps where more costs less, so buying the exact number is not always best.
 */
export function cheapestSplit(product: Product, boxesWanted: number): Split {
  const splits = boxChoicesOf(product).flatMap((_choice, spare): Split[] => {
    const boxes = boxesWanted + spare
    const lines = exactSplit(product, boxes, { least: 0, most: LIMITS.linesPerOrder })
    return lines ? [{ lines, boxes, cents: lines.reduce((sum, line) => sum + boxesCents(product, line), 0) }] : []
  })
  return splits.reduce((kept, split) => (isBetter(split, kept) ? split : kept))
}
