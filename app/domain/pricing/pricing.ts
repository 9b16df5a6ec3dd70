import { findProduct, type Product } from '../catalog/catalog.ts'
import { type Holder, NOT_APPLICABLE, type NotApplicable } from '../catalog/cup-options.ts'
import type { Sale } from '../order/line.ts'

export interface Priceable {
  productId: number
  quantity: number
  holder: Holder | NotApplicable
  /** The line's holders in all. The name is the public API's; the cost counts once a line. */
  holdersPerBox: number
}

/** Only the total is certain: a device's catalog may lack a product, and the first release stored no more. */
export type Priced = Partial<Sale> & Pick<Sale, 'totalCents'>

export interface Totals {
  subtotalCents: number
  discountCents: number
  totalCents: number
}

export const HOLDER_UNIT_CENTS: Record<Holder, number> = {
  none: 0,
  clip: 10,
  clipwithcord: 20,
  clipwithlanyard: 25,
}

/** The shop's one rounding rule: half up, on whole numbers that are not negative. */
export function divideHalfUp(amount: number, divisor: number): number {
  return Math.floor((2 * amount + divisor) / (2 * divisor))
}

export function percentOf(cents: number, percent: number): number {
  return divideHalfUp(cents * Math.round(percent * 100), 10_000)
}

/** What a number of boxes costs by the product's table. */
export function boxesCents(product: Product, boxes: number): number {
  return divideHalfUp(product.boxTableMills[boxes - 1] ?? boxes * product.boxPriceMills, 10)
}

export function holdersCents(line: Pick<Priceable, 'holder' | 'holdersPerBox'>): number {
  return line.holder === NOT_APPLICABLE ? 0 : HOLDER_UNIT_CENTS[line.holder] * line.holdersPerBox
}

export function lineCents(products: Product[], line: Priceable): number {
  const product = findProduct(products, line.productId)
  if (!product || product.pricedOnProforma) return 0
  return boxesCents(product, line.quantity) + holdersCents(line)
}

/** A line's price and what its product is, to be stored with an order. */
export function saleOf(product: Product, line: Priceable): Sale {
  const { name, model, unitsPerBox, cup } = product
  return {
    product: { name, model, unitsPerBox, ...(cup && { volumeMl: cup.volumeMl }) },
    totalCents: lineCents([product], line),
    ...(product.pricedOnProforma && { listCents: boxesCents(product, line.quantity) }),
  }
}

export function totalsOf(linesCents: number[], discountPercent: number): Totals {
  const subtotalCents = linesCents.reduce((sum, cents) => sum + cents, 0)
  const discountCents = percentOf(subtotalCents, discountPercent)
  return { subtotalCents, discountCents, totalCents: subtotalCents - discountCents }
}

/** The one pricing function of the app and the server. */
export function priceCart<Line extends Priceable>(
  products: Product[],
  items: Line[],
  discountPercent = 0,
): Totals & { lines: (Line & Priced)[] } {
  const lines = items.map((item) => {
    const product = findProduct(products, item.productId)
    return { ...item, ...(product ? saleOf(product, item) : { totalCents: 0 }) }
  })
  return {
    lines,
    ...totalsOf(
      lines.map((line) => line.totalCents),
      discountPercent,
    ),
  }
}
