import { figuresOf } from '../billing/proforma.ts'
import { findProduct, isCup, type Product } from '../catalog/catalog.ts'
import { NOT_APPLICABLE, plainLine } from '../catalog/cup-options.ts'
import { LIMITS } from '../limits.ts'
import { saleOf, type Totals } from '../pricing/pricing.ts'
import type { CartLine } from './cart-line.ts'
import type { Line, OrderLine, Sale } from './line.ts'
import type { Charge, OwnerRow } from './owner-order.ts'
import { type Row, rowsOf } from './rows.ts'
import { HOLDERS_PER_PACK, splitRow } from './split-row.ts'
import { lineOf } from './wire-line.ts'

// The owner's editor and the server both turn rows into lines with this, so the total on the screen is the order's.

export type SoldLine = Line & Sale & Pick<OrderLine, 'hasOwnPrice'>

export interface MadeRow {
  /** The row that it continues. */
  source: Row<OrderLine> | undefined
  /** Undefined where the price list cannot price it within one order. */
  lines: SoldLine[] | undefined
}

/** An order's or a quote request's row as the editor starts with it. */
export function ownerRowOf(row: Row<OrderLine>): OwnerRow {
  const { id: lineId, productId, quantity: boxes } = row
  const { cupColor, inkColor, holder, holdersPerBox: holders } = row.kind === 'cup' ? row : plainLine(productId, boxes)
  const fillLineMl = row.kind === 'cup' ? row.fillLineMl : undefined
  const priceCents = row.lines.some(({ hasOwnPrice }) => hasOwnPrice) ? row.totalCents : undefined
  return { lineId, productId, boxes, cupColor, inkColor, holder, holders, fillLineMl, priceCents }
}

export const wholePacks = (holders: number): number => Math.ceil(holders / HOLDERS_PER_PACK) * HOLDERS_PER_PACK

/** The row as one line, without the choices that its product does not have. */
function asLine(product: Product, row: OwnerRow): CartLine {
  const { productId, boxes: quantity, cupColor, inkColor, fillLineMl } = row
  if (!isCup(product)) return plainLine(productId, quantity)
  const holder = row.holder === NOT_APPLICABLE ? 'none' : row.holder
  const holdersPerBox = holder === 'none' ? 0 : wholePacks(row.holders)
  return { productId, quantity, cupColor, inkColor, holder, holdersPerBox, fillLineMl }
}

/** Whether two rows hold the same goods, whatever their colours. */
export function hasSameGoods(product: Product, one: OwnerRow, other: OwnerRow): boolean {
  const [a, b] = [asLine(product, one), asLine(product, other)]
  return (['productId', 'quantity', 'holder', 'holdersPerBox'] as const).every((field) => a[field] === b[field])
}

function linesOf(product: Product, row: OwnerRow, source: MadeRow['source'], mostLines: number): MadeRow['lines'] {
  const whole = asLine(product, row)
  const before = source && ownerRowOf(source)
  // Only a change of the goods ends the price at which they were ordered.
  if (before && hasSameGoods(product, before, row) && before.priceCents === row.priceCents) {
    const { cupColor, inkColor, fillLineMl } = whole
    if (source.lines.length > mostLines) return undefined
    return source.lines.map((line) =>
      line.kind === 'cup' && cupColor !== NOT_APPLICABLE ? { ...line, cupColor, inkColor, fillLineMl } : line,
    )
  }
  if (row.priceCents !== undefined) {
    const sale = { product: saleOf(product, whole).product, totalCents: row.priceCents }
    return [{ ...lineOf(whole), ...sale, hasOwnPrice: true }]
  }
  return splitRow(product, whole, mostLines)?.map((line) => ({ ...lineOf(line), ...saleOf(product, line) }))
}

function sourceOf(row: Pick<OwnerRow, 'lineId'>, known: Row<OrderLine>[]): Row<OrderLine> | undefined {
  return known.find(({ lines }) => lines.some(({ id }) => id === row.lineId))
}

/** A row at the list price is split as in the cart. One with the owner's own price is one line, of any size. */
export function makeRows(products: Product[], rows: OwnerRow[], knownLines: OrderLine[]): MadeRow[] {
  const known = rowsOf(knownLines)
  let spare = LIMITS.linesPerOrder - rows.length
  return rows.map((row) => {
    const source = sourceOf(row, known)
    const lines = linesOf(findProduct(products, row.productId) as Product, row, source, spare + 1)
    spare -= (lines?.length ?? 1) - 1
    return { source, lines }
  })
}

export function totalsOfContent(lines: Sale[], charges: Charge[], discountPercent: number): Totals {
  const goods = lines.map(({ totalCents }) => ({
    description: '',
    boxes: 0,
    amountCents: totalCents,
    discounted: true,
  }))
  const terms = { lines: [...goods, ...charges], discountPercent, shippingCents: 0, expressCents: 0, vat: null }
  const { subtotalCents, discountCents, totalCents } = figuresOf(terms)
  return { subtotalCents, discountCents, totalCents }
}
