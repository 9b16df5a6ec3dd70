import { boxChoicesOf, type Product } from '../catalog/catalog.ts'
import { boxesCents } from './pricing.ts'

export interface Split {
  /** The boxes of each order line, largest first. */
  lines: number[]
  boxes: number
  cents: number
}

const NOTHING: Split = { lines: [], boxes: 0, cents: 0 }

/** At one price, fewer lines are easier to read, and fewer boxes easier to store. */
function isBetter(one: Split, other: Split): boolean {
  return (one.cents - other.cents || one.lines.length - other.lines.length || one.boxes - other.boxes) < 0
}

/**
 * The cheapest order lines that hold at least this many boxes. The tables have steps where
 * more costs less, so neither filling each line nor buying the exact number is always best.
 */
export function cheapestSplit(product: Product, boxesWanted: number): Split {
  const choices = boxChoicesOf(product)
  const best: Split[] = [NOTHING]
  for (let wanted = 1; wanted <= boxesWanted; wanted++) {
    const candidates = choices.map((boxes): Split => {
      const rest = best[wanted - boxes] ?? NOTHING
      return {
        lines: [...rest.lines, boxes],
        boxes: rest.boxes + boxes,
        cents: rest.cents + boxesCents(product, boxes),
      }
    })
    best.push(candidates.reduce((kept, candidate) => (isBetter(candidate, kept) ? candidate : kept)))
  }
  const split = best[boxesWanted] ?? NOTHING
  return { ...split, lines: split.lines.toSorted((a, b) => b - a) }
}
