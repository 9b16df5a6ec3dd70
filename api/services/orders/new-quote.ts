import { check } from '#domain/fields.ts'
import { cupsSchema, type MessageRequest } from '#domain/order/message.ts'
import type { StoredQuote, Submission } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'
import { type PriceList, productsOf } from '#domain/pricing/price-list.ts'
import { newTrackingToken, orderLinesOf } from './new-order.ts'

type QuoteRequest = MessageRequest & { kind: 'quote' }
type Asked = Omit<StoredQuote, keyof Submission> & Pick<Submission, 'name' | 'email' | 'language'>

function cupsIn(typed: string): number | undefined {
  const read = check(cupsSchema, typed)
  return read.ok ? read.value : undefined
}

/** What is kept of a quote request. Its rows decide the number of cups, so the two can never disagree. */
export function askedIn({ items: sent, designs, ...request }: QuoteRequest, priceList: PriceList): Asked {
  if (!sent) {
    const cups = request.cups ?? cupsIn(request.units)
    return { ...request, cups, units: request.units || String(cups ?? '') }
  }
  const items = orderLinesOf(productsOf(priceList), { items: sent, designs })
  const cups = cupLinesOf(items).reduce((sum, { quantity, product }) => sum + quantity * product.unitsPerBox, 0)
  return {
    ...request,
    items,
    designs,
    cups: cups || undefined,
    units: String(cups || ''),
    uploadToken: newTrackingToken(),
  }
}
