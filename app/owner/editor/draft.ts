import { isCup, type Product } from '#domain/catalog/catalog.ts'
import { NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { OrderLine } from '#domain/order/line.ts'
import { type MadeRow, makeRows, ownerRowOf, totalsOfContent } from '#domain/order/make-rows.ts'
import type { Charge, OrderContent, OwnerRow } from '#domain/order/owner-order.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { rowsOf } from '#domain/order/rows.ts'
import type { Totals } from '#domain/pricing/pricing.ts'

export interface DraftRow extends OwnerRow {
  /** Stays with the row while others come and go. */
  key: number
  /** Its quantity field shows something that is not `boxes`. */
  isRefused?: boolean
}

/** An order's content while it is typed. A figure that cannot be read is NaN. */
export type Draft = Omit<OrderContent, 'rows'> & { rows: DraftRow[] }

export const BLANK_CHARGE: Charge = { description: '', amountCents: Number.NaN, boxes: 0, discounted: true }

export function blankRow(products: Product[]): OwnerRow {
  const product = products.find((each) => isCup(each) && !each.withdrawn) ?? (products[0] as Product)
  const colors = { cupColor: NOT_APPLICABLE, inkColor: NOT_APPLICABLE } as const
  return { productId: product.id, boxes: 1, ...colors, holder: 'none', holders: 0 }
}

export function draftWith(rows: OwnerRow[], charges: Charge[] = []): Draft {
  const keyed = rows.map((row, key) => ({ ...row, key }))
  return { rows: keyed, charges, discountPercent: 0, eventDate: '', express: false, purchaseOrder: '' }
}

export function draftOf({ items, quote, discountPercent, eventDate, express, purchaseOrder }: StoredOrder): Draft {
  const charges = quote?.lines.map(({ id, ...charge }) => ({ ...charge, lineId: id }))
  return { ...draftWith(rowsOf(items).map(ownerRowOf), charges), discountPercent, eventDate, express, purchaseOrder }
}

interface PricedDraft {
  made: MadeRow[]
  /** Undefined while a row has no price. */
  totals: Totals | undefined
  /** To check and send. */
  content: OrderContent
}

/** `known` are the lines and charges that the draft may continue. One that has gone meanwhile is sent as new. */
export function priceDraft(
  products: Product[],
  draft: Draft,
  known: { items?: OrderLine[] | undefined; quote?: StoredOrder['quote'] },
): PricedDraft {
  const readable = draft.rows.map((row) => ({
    ...row,
    holders: row.holders || 0,
    priceCents: row.priceCents === undefined ? undefined : row.priceCents || 0,
  }))
  const made = makeRows(products, readable, known.items ?? [])
  const totals = totalsOfContent(
    made.flatMap(({ lines = [] }) => lines),
    draft.charges.map((charge) => ({ ...charge, amountCents: charge.amountCents || 0 })),
    draft.discountPercent || 0,
  )
  const rows = draft.rows.map(({ key: _key, isRefused, ...row }, index) => ({
    ...row,
    lineId: made[index]?.source && row.lineId,
    boxes: isRefused ? Number.NaN : row.boxes,
    priceCents: made[index]?.lines ? row.priceCents : Number.NaN,
  }))
  const charges = draft.charges.map((charge) => ({
    ...charge,
    lineId: known.quote?.lines.find(({ id }) => id === charge.lineId)?.id,
  }))
  return { made, totals: made.every(({ lines }) => lines) ? totals : undefined, content: { ...draft, rows, charges } }
}
