import { randomBytes } from 'node:crypto'
import { findProduct, type Product } from '#domain/catalog.ts'
import { countryCodeOf } from '#domain/countries.ts'
import { findValidCode } from '#domain/discounts.ts'
import type { OrderNotice, OrderRequest } from '#domain/order.ts'
import { startProgress } from '#domain/order-states.ts'
import { productsOf } from '#domain/price-list.ts'
import { boxesCents, priceCart } from '#domain/pricing.ts'
import type { OrderLine, StoredOrder } from '#domain/submission.ts'
import type { Stores } from '../store/stores.ts'
import { arrivalOf } from './arrival.ts'
import { fingerprintOf } from './idempotency.ts'
import { numberOf } from './numbering.ts'

export function newTrackingToken(): string {
  return randomBytes(24).toString('base64url')
}

function withListPrice(products: Product[], line: OrderLine): OrderLine {
  const product = findProduct(products, line.productId)
  return product?.pricedOnProforma ? { ...line, listCents: boxesCents(product, line.quantity) } : line
}

/** The order that a request becomes, priced from the server's own list. */
export function newOrder(
  { priceList, identity }: Stores,
  { key, sequence, request, now }: { key: string; sequence: number; request: OrderRequest; now: Date },
): StoredOrder {
  const products = productsOf(priceList.data)
  const code = request.discountCode ? findValidCode(priceList.data.codes, request.discountCode, now) : undefined
  const { lines, ...totals } = priceCart(products, request.items, code?.percent)

  const notices: OrderNotice[] = []
  if ((request.expectedTotalCents ?? totals.totalCents) !== totals.totalCents) notices.push('total_changed')
  if (request.discountCode && !code) notices.push('code_not_valid')
  if (lines.some(({ productId }) => findProduct(products, productId)?.withdrawn)) notices.push('product_withdrawn')

  const arrival = arrivalOf(request.placedAt, now)
  const id = numberOf('BC', sequence, arrival.receivedAt, identity)
  const trackingToken = newTrackingToken()
  return {
    id,
    sequence,
    key,
    fingerprint: fingerprintOf(request),
    revision: 1,
    ...request,
    countryCode: countryCodeOf(request.country),
    items: lines.map((line) => withListPrice(products, line)),
    ...totals,
    discountPercent: code?.percent ?? 0,
    notices,
    trackingToken,
    ...arrival,
    ...startProgress(arrival.receivedAt),
    receipt: { id, key, ...totals, linesCents: lines.map((line) => line.totalCents), notices, trackingToken },
  }
}
