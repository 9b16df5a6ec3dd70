import { maxBoxesOf, type Product } from '../catalog/catalog.ts'
import { boxesCents } from './pricing.ts'

/** By a number of boxes: the lowest price in so many lines, and the boxes of one of those lines. */
interface Best {
  cents: Float64Array
  lastLine: Uint8Array
}

/** By product and number of lines. Kept, since a row is split again at every tap. */
const tables = new WeakMap<Product, Best[]>()

function withOneMoreLine(product: Product, before: Best): Best {
  const most = maxBoxesOf(product)
  const cents = new Float64Array(before.cents.length + most).fill(Number.POSITIVE_INFINITY)
  const lastLine = new Uint8Array(cents.length)
  for (let boxes = most; boxes > 0; boxes--) {
    const price = boxesCents(product, boxes)
    for (let others = 0; others < before.cents.length; others++) {
      const sum = (before.cents[others] as number) + price
      if (sum >= (cents[others + boxes] as number)) continue
      cents[others + boxes] = sum
      lastLine[others + boxes] = boxes
    }
  }
  return { cents, lastLine }
}

function tableOf(product: Product, lines: number): Best[] {
  const table = tables.get(product) ?? [{ cents: Float64Array.of(0), lastLine: Uint8Array.of(0) }]
  tables.set(product, table)
  while (table.length <= lines) table.push(withOneMoreLine(product, table.at(-1) as Best))
  return table
}

/**
 * The boxes of the cheapest lines that hold exactly this many, largest first; at one price, the fewest lines.
 * Undefined where no number of lines within the bounds can hold them.
 */
export function exactSplit(
  product: Product,
  boxes: number,
  lines: { least: number; most: number },
): number[] | undefined {
  const most = Math.min(lines.most, boxes)
  const table = tableOf(product, most)
  const centsIn = (count: number): number => table[count]?.cents[boxes] ?? Number.POSITIVE_INFINITY
  let count = lines.least
  for (let other = count + 1; other <= most; other++) if (centsIn(other) < centsIn(count)) count = other
  if (count > most || !Number.isFinite(centsIn(count))) return undefined

  const split: number[] = []
  for (let left = boxes; count > 0; count--) {
    const line = table[count]?.lastLine[left] as number
    split.push(line)
    left -= line
  }
  return split.sort((a, b) => b - a)
}
