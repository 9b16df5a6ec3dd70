import { isWithdrawn, type Product } from '#domain/catalog/catalog.ts'
import type { OrderNotice } from '#domain/order/order.ts'
import type { OrderEdit } from '#domain/order/owner-order.ts'
import type { FirstSent, StoredOrder } from '#domain/order/records.ts'
import { onWire } from '#domain/order/wire-line.ts'
import { productsOf } from '#domain/pricing/price-list.ts'
import { saveTemplates } from '../proformas/templates.ts'
import type { Basics } from '../services.ts'
import { advance, assertCanTake } from './advance.ts'
import { composed, highestLineIdOf } from './compose.ts'
import { fingerprintOf } from './idempotency.ts'
import { attemptOf, isRepeat, reviseOnce } from './once.ts'
import { pendingBillOf } from './pending-bill.ts'

/** All that an edit can change. */
function contentOf(order: StoredOrder): FirstSent {
  const { items, quote, subtotalCents, discountCents, totalCents, discountPercent, discountCode } = order
  const { eventDate, express, purchaseOrder } = order
  const totals = { subtotalCents, discountCents, totalCents, discountPercent, discountCode }
  return { items, charges: quote?.lines ?? [], ...totals, eventDate, express, purchaseOrder }
}

/** A notice ends with its cause. The receipt keeps them all. */
function noticesAfter(before: StoredOrder, after: StoredOrder, products: Product[]): OrderNotice[] {
  const stillHolds: Record<OrderNotice, boolean> = {
    total_changed: after.totalCents === before.totalCents,
    code_not_valid: after.discountPercent === before.discountPercent,
    product_withdrawn: after.items.some((line) => isWithdrawn(products, onWire(line))),
  }
  return before.notices.filter((notice) => stillHolds[notice])
}

/** The fingerprint and the receipt stay as they are, so a device's replay of the order still gets its first answer. */
export async function editOrder(services: Basics, id: string, edit: OrderEdit, key: string): Promise<StoredOrder> {
  const { stores, origin } = services
  const attempt = attemptOf(key, edit)
  const order = await stores.orders.get(id)
  if (isRepeat(order, attempt)) return order
  assertCanTake(order, 'edited', edit.revision)
  const products = productsOf(stores.priceList.data)
  const templates = order.proformas ? await saveTemplates(stores, composed(products, order, edit)) : []

  return reviseOnce(stores.orders, id, attempt, (before) => {
    const after = composed(products, before, edit, new Date().toISOString())
    if (fingerprintOf(contentOf(after)) === fingerprintOf(contentOf(before))) return before
    const edited: StoredOrder = {
      ...after,
      discountCode: after.discountPercent === before.discountPercent ? before.discountCode : '',
      notices: noticesAfter(before, after, products),
      firstSent: before.firstSent ?? contentOf(before),
      highestLineId: highestLineIdOf(before),
      pendingBill: pendingBillOf(before, after, templates),
    }
    return advance(edited, { step: 'edited', by: 'owner' }, origin)
  })
}
