import type { I18n } from '@lingui/core'
import { type Charges, type Consignment, chargesFor } from '#domain/billing/charges.ts'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import type { Line, Sale } from '#domain/order/line.ts'
import { rowsOf } from '#domain/order/rows.ts'
import { lineOf } from '#domain/order/wire-line.ts'
import type { Snapshot } from '#domain/site/snapshot.ts'
import { billedAs } from '#domain/words/billed-rows.ts'
import type { PricedCart } from '../use-priced-cart.ts'

export interface EstimateRow extends ProformaLine {
  row: CartLine
  sold: Line & Sale
}

export interface Estimate extends Charges, Pick<Consignment, 'destination' | 'discountPercent'> {
  rows: EstimateRow[]
}

const NO_BUYER = { vatNumber: '', country: '' }
const NO_TABLES = { shipping: [], vat: { rates: {}, belowThreshold: false } }

/** What the owner's untouched draft of the pro-forma would say of this cart. */
export function estimateOf(
  cart: Pick<PricedCart, 'lines' | 'code'>,
  { destination, buyer = NO_BUYER }: Pick<Consignment, 'destination'> & Partial<Pick<Consignment, 'buyer'>>,
  tables: Snapshot['tables'],
  i18n: I18n,
): Estimate {
  const rows = rowsOf(cart.lines).flatMap((row) => {
    const { product, totalCents, listCents } = row
    if (!product) return []
    const sold = { ...lineOf(row), product, totalCents, ...(listCents !== undefined && { listCents }) }
    return [{ ...billedAs(sold, i18n), row, sold }]
  })
  const terms = { destination, discountPercent: cart.code?.percent ?? 0 }
  return { rows, ...terms, ...chargesFor({ ...terms, lines: rows, buyer }, tables ?? NO_TABLES) }
}
