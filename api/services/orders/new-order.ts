import { randomBytes } from 'node:crypto'
import { findProduct, isWithdrawn, type Product } from '#domain/catalog/catalog.ts'
import { labelOf } from '#domain/design/design.ts'
import type { OrderLine } from '#domain/order/line.ts'
import type { OrderNotice, OrderRequest } from '#domain/order/order.ts'
import { designWithId } from '#domain/order/order-designs.ts'
import { startProgress } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { lineOf } from '#domain/order/wire-line.ts'
import { countryCodeOf } from '#domain/places/read-country.ts'
import { findValidCode } from '#domain/pricing/discounts.ts'
import { productsOf } from '#domain/pricing/price-list.ts'
import { saleOf, totalsOf } from '#domain/pricing/pricing.ts'
import type { Stores } from '../../store/stores.ts'
import { fingerprintOf } from './idempotency.ts'
import { newSubmission } from './new-submission.ts'
import { numberOf } from './numbering.ts'

export function newTrackingToken(): string {
  return randomBytes(24).toString('base64url')
}

export function orderLinesOf(
  products: Product[],
  { items, designs }: Pick<OrderRequest, 'items' | 'designs'>,
): OrderLine[] {
  return items.map((item, index) => {
    const design = designWithId(designs, item.designId)
    return {
      id: String(index + 1),
      ...lineOf(item),
      ...(design && { designName: labelOf(design) }),
      ...saleOf(findProduct(products, item.productId) as Product, item),
    }
  })
}

/** The order that a request becomes, priced from the server's own list. */
export function newOrder(
  { priceList, identity }: Stores,
  { key, sequence, request, now }: { key: string; sequence: number; request: OrderRequest; now: Date },
): StoredOrder {
  const products = productsOf(priceList.data)
  const code = request.discountCode ? findValidCode(priceList.data.codes, request.discountCode, now) : undefined
  const lines = orderLinesOf(products, request)
  const linesCents = lines.map((line) => line.totalCents)
  const totals = totalsOf(linesCents, code?.percent ?? 0)

  const notices: OrderNotice[] = []
  if ((request.expectedTotalCents ?? totals.totalCents) !== totals.totalCents) notices.push('total_changed')
  if (request.discountCode && !code) notices.push('code_not_valid')
  if (request.items.some((item) => isWithdrawn(products, item))) notices.push('product_withdrawn')

  const submission = newSubmission(request.placedAt, now)
  const id = numberOf('BC', sequence, submission.receivedAt, identity)
  const trackingToken = newTrackingToken()
  return {
    id,
    sequence,
    key,
    fingerprint: fingerprintOf(request),
    revision: 1,
    ...request,
    countryCode: countryCodeOf(request.country, request.postcode),
    items: lines,
    ...totals,
    discountPercent: code?.percent ?? 0,
    notices,
    trackingToken,
    ...submission,
    ...startProgress(submission.receivedAt),
    receipt: { id, key, ...totals, linesCents, notices, trackingToken },
  }
}
