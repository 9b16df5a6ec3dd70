import type { I18n, MessageDescriptor } from '@lingui/core'
import { msg, plural } from '@lingui/core/macro'
import { findProduct, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import { type CupColor, type Holder, NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import { formatsFor } from '#domain/formats.ts'
import type { Language } from '#domain/language.ts'
import type { LetterTable } from '#domain/order/mail.ts'
import type { OrderLine, StoredOrder } from '#domain/order/records.ts'
import { translatorFor } from '../translator.ts'

export const CUP_COLOR_NAMES: Record<CupColor, MessageDescriptor> = {
  Clear: msg`Clear`,
  Blue: msg`Blue`,
  Green: msg`Green`,
  Pink: msg`Pink`,
  Yellow: msg`Yellow`,
  Orange: msg`Orange`,
  Red: msg`Red`,
}

export const HOLDER_NAMES: Record<Exclude<Holder, 'none'>, MessageDescriptor> = {
  clip: msg`Clip`,
  clipwithcord: msg`Clip with Cord`,
  clipwithlanyard: msg`Clip with Lanyard`,
}

export function describeChoices(i18n: I18n, { cupColor, inkColor, holder, holdersPerBox }: OrderLine): string[] {
  if (cupColor === NOT_APPLICABLE) return []
  const colour = i18n._(CUP_COLOR_NAMES[cupColor])
  const colours = i18n._(msg`Cup: ${colour} · Ink: ${inkColor}`)
  if (holder === 'none' || holder === NOT_APPLICABLE) return [colours]
  return [colours, `${holdersPerBox} × ${i18n._(HOLDER_NAMES[holder])}`]
}

/** An order's lines and totals. It holds only words of the catalog, and nothing that a buyer typed. */
export function billOf(order: StoredOrder, language: Language): LetterTable {
  const i18n = translatorFor(language)
  const { money, number } = formatsFor(language)
  const rows = order.items.map((line): [string, string] => {
    const product = findProduct(PRODUCTS, line.productId) as Product
    const { quantity } = line
    const units = number(quantity * product.unitsPerBox)
    const amount = i18n._(msg`${plural(quantity, { one: '# box', other: '# boxes' })} (${units} units)`)
    const name = product.cup ? product.model : i18n._(msg`Cup holder kit`)
    const details = product.pricedOnProforma ? [i18n._(msg`Added on the pro-forma`)] : describeChoices(i18n, line)
    return [[`${name} · ${amount}`, ...details].join('\n'), money(line.totalCents)]
  })
  if (order.discountCents > 0) {
    rows.push([i18n._(msg`Subtotal`), money(order.subtotalCents)], [i18n._(msg`Discount`), money(-order.discountCents)])
  }
  rows.push([i18n._(msg`Total before VAT and shipping`), money(order.totalCents)])
  return { title: order.id, rows, isBill: true }
}
