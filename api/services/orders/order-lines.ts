import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import { findProduct, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import type { OrderLine, StoredOrder } from '#domain/order/records.ts'
import { describeChoices } from '../mail/order-bill.ts'
import { translatorFor } from '../translator.ts'

function describeLine(line: OrderLine, i18n: I18n): string {
  const { cup, model, unitsPerBox } = findProduct(PRODUCTS, line.productId) as Product
  const centilitres = (cup?.volumeMl ?? 0) / 10
  const product = cup
    ? msg`${model} reusable cup, ${centilitres} cl, ${unitsPerBox} per box`
    : msg`Cup holder kit, ${unitsPerBox} per box`
  return [i18n._(product), ...describeChoices(i18n, line)].join(' · ')
}

/** The lines at the prices of the day on which the order arrived, in the buyer's language. */
export function orderedLines(order: StoredOrder): ProformaLine[] {
  if (order.quote) return order.quote.lines.map(({ productId: _model, ...line }) => line)
  return order.items.map((line) => ({
    description: describeLine(line, translatorFor(order.language)),
    boxes: line.quantity,
    amountCents: line.listCents ?? line.totalCents,
    discounted: line.listCents === undefined,
  }))
}

/**
 * What is to be made: the latest pro-forma's lines, since the owner may have changed them.
 * A line that is still the buyer's own is put into the workshop's language and names its artwork.
 */
export function linesToMake(order: StoredOrder, i18n: I18n): ProformaLine[] {
  const unmatched = order.items.map((item) => ({ item, words: describeLine(item, translatorFor(order.language)) }))
  return (order.proformas?.at(-1)?.terms.lines ?? orderedLines(order)).map((line) => {
    const position = unmatched.findIndex(({ words }) => words === line.description)
    const item = position < 0 ? undefined : unmatched.splice(position, 1)[0]?.item
    if (!item) return line
    const design = item.artwork?.file?.name ?? item.artwork?.text
    const artwork = design ? `\n${i18n._(msg`Artwork: ${design}`)}` : ''
    return { ...line, description: describeLine(item, i18n) + artwork }
  })
}
