import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { shopDay } from '#domain/days.ts'
import { type Formats, formatsFor } from '#domain/formats.ts'
import { toLanguage } from '#domain/language.ts'
import type { Customer } from '#domain/order/order.ts'
import { countryCodeOf, countryName } from '#domain/places/countries.ts'
import type { Column } from './paper.ts'

export const formatsOf = (i18n: I18n): Formats => formatsFor(toLanguage(i18n.locale))

/** The country in the reader's language, or as it was typed where it cannot be told. */
export function countryIn(typed: string, i18n: I18n): string {
  const code = countryCodeOf(typed)
  return code ? countryName(code, toLanguage(i18n.locale)) : typed
}

export function addressOf(buyer: Customer, i18n: I18n): string[] {
  return [
    buyer.businessName,
    buyer.name,
    buyer.address,
    `${buyer.postcode} ${buyer.city}`,
    countryIn(buyer.country, i18n),
  ]
}

export function approvedOn({ version, at }: { version?: number | undefined; at: string }, i18n: I18n): string {
  const day = formatsOf(i18n).date(shopDay(new Date(at)))
  return i18n._(version ? msg`Version ${version}, approved on ${day}` : msg`Approved without a mock-up on ${day}`)
}

/** The columns with which every table of an order's lines begins. */
export function lineColumns(i18n: I18n): Column[] {
  return [
    { label: '#', width: 30, align: 'right' },
    { label: i18n._(msg`Description`) },
    { label: i18n._(msg`Boxes`), width: 60, align: 'right' },
  ]
}
