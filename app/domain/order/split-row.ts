import { findProduct, maxBoxesOf, type Product } from '../catalog/catalog.ts'
import { HOLDER_COUNTS, NOT_APPLICABLE } from '../catalog/cup-options.ts'
import { LIMITS } from '../limits.ts'
import { exactSplit } from '../pricing/exact-split.ts'
import { lineCents, type Priceable } from '../pricing/pricing.ts'
import type { CartLine } from './cart-line.ts'
import { rowsOf } from './rows.ts'

export const HOLDERS_PER_PACK = HOLDER_COUNTS[0]
export const MOST_HOLDERS_PER_LINE = Math.max(...HOLDER_COUNTS)

type Quantities = Omit<Priceable, 'productId'>

const linesToCarry = (holders: number): number => Math.max(1, Math.ceil(holders / MOST_HOLDERS_PER_LINE))

/** The boxes that a row can have: enough to carry its holders, and no more than fill the lines that are left to it. */
export function boxRangeOf(
  product: Product,
  holders = 0,
  mostLines: number = LIMITS.linesPerOrder,
): { least: number; most: number } {
  return { least: linesToCarry(holders), most: mostLines * maxBoxesOf(product) }
}

/** Only the choices: a row that was read from lines also has an id, a price and the lines themselves. */
function choicesOf(row: CartLine): Omit<CartLine, 'quantity' | 'holder' | 'holdersPerBox'> {
  const { productId, cupColor, inkColor, design, artwork, fillLineMl } = row
  const print = { ...(design && { design }), ...(artwork && { artwork }), ...(fillLineMl && { fillLineMl }) }
  return { productId, cupColor, inkColor, ...print }
}

/**
 * The cheapest lines that hold exactly a row's boxes, with its holders shared over them in packs of 100.
 * Undefined where the boxes are outside `boxRangeOf`.
 */
export function splitRow(
  product: Product,
  row: CartLine,
  mostLines: number = LIMITS.linesPerOrder,
): CartLine[] | undefined {
  const packs = Math.ceil(row.holdersPerBox / HOLDERS_PER_PACK)
  return exactSplit(product, row.quantity, { least: linesToCarry(row.holdersPerBox), most: mostLines })?.map(
    (quantity, index, { length }) => {
      const holdersPerBox = HOLDERS_PER_PACK * Math.ceil(Math.max(0, packs - index) / length)
      const holder = holdersPerBox === 0 && row.holder !== NOT_APPLICABLE ? 'none' : row.holder
      return { ...choicesOf(row), quantity, holder, holdersPerBox }
    },
  )
}

/** What a row costs once it is split. Undefined where one order cannot hold it. */
export function rowCents(
  product: Product,
  row: Quantities,
  mostLines: number = LIMITS.linesPerOrder,
): number | undefined {
  const lines = exactSplit(product, row.quantity, { least: linesToCarry(row.holdersPerBox), most: mostLines })
  return lines?.reduce((sum, quantity, index) => {
    const holdersPerBox = index === 0 ? row.holdersPerBox : 0
    return sum + lineCents([product], { productId: product.id, quantity, holder: row.holder, holdersPerBox })
  }, 0)
}

/** How much less a row would cost with one more box, where the table has such a step; otherwise 0. */
export function savingWithOneMoreBox(product: Product, row: Quantities, mostLines?: number): number {
  const [now = 0, more = now] = [0, 1].map((box) =>
    rowCents(product, { ...row, quantity: row.quantity + box }, mostLines),
  )
  return Math.max(0, now - more)
}

/** What a row's cups cost more because its holders need more, and so smaller, lines than they do. */
export function crowdingCents(product: Product, row: Quantities, mostLines?: number): number {
  const [crowded = 0, free = crowded] = [row.holdersPerBox, 0].map((holdersPerBox) =>
    rowCents(product, { ...row, holder: 'none', holdersPerBox }, mostLines),
  )
  return Math.max(0, crowded - free)
}

function fewestLinesFor(products: Product[], { productId, quantity, holdersPerBox }: CartLine): number {
  const product = findProduct(products, productId)
  return Math.max(linesToCarry(holdersPerBox), Math.ceil(quantity / (product ? maxBoxesOf(product) : quantity)))
}

/**
 * Lines or rows of any size as the lines of one order: equal ones are joined, and each row is split at its lowest price.
 * Undefined where they do not fit into so many lines.
 */
export function splitRows(
  products: Product[],
  lines: CartLine[],
  mostLines: number = LIMITS.linesPerOrder,
): CartLine[] | undefined {
  const isOrder = lines.length <= mostLines && lines.every((line) => fewestLinesFor(products, line) === 1)
  const rows = rowsOf(lines).map((row) => ({
    row,
    product: findProduct(products, row.productId),
    // Where the lines already make an order, each row keeps its room, so that none gets dearer for another's sake.
    reserved: isOrder ? row.lines.length : fewestLinesFor(products, row),
  }))
  let spare = rows.reduce((left, { reserved }) => left - reserved, mostLines)
  if (spare < 0) return undefined
  const split: CartLine[] = []
  for (const { row, product, reserved } of rows) {
    const own = product ? splitRow(product, row, reserved + spare) : row.lines
    if (!own) return undefined
    spare -= own.length - reserved
    split.push(...own)
  }
  return split
}
