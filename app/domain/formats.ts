import { FORMAT_LOCALES, type Language } from './language.ts'

type Moment = string | number | Date

export interface Formats {
  money(cents: number): string
  /** The price of one cup, where a tenth of a cent matters. */
  unitPrice(cents: number): string
  number(value: number): string
  /** A moment's day in the local time zone, or a calendar day written as YYYY-MM-DD. */
  date(moment: Moment): string
  dateTime(moment: Moment): string
}

const CALENDAR_DAY = /^\d{4}-\d\d-\d\d$/
const made = new Map<Language, Formats>()

function createFormats(locale: string): Formats {
  // Spanish and Italian group four digits or not by the runtime's age; hydration needs one answer.
  const grouped = { useGrouping: true }
  const euros = { ...grouped, style: 'currency', currency: 'EUR' } as const
  const money = new Intl.NumberFormat(locale, euros)
  const unitPrice = new Intl.NumberFormat(locale, { ...euros, minimumFractionDigits: 3 })
  const number = new Intl.NumberFormat(locale, grouped)
  return {
    money: (cents) => money.format(cents / 100),
    unitPrice: (cents) => unitPrice.format(cents / 100),
    number: (value) => number.format(value),
    date: (moment) =>
      new Date(moment).toLocaleDateString(locale, {
        dateStyle: 'long',
        timeZone: CALENDAR_DAY.test(String(moment)) ? 'UTC' : undefined,
      }),
    dateTime: (moment) => new Date(moment).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
  }
}

export function formatsFor(language: Language): Formats {
  const formats = made.get(language) ?? createFormats(FORMAT_LOCALES[language])
  made.set(language, formats)
  return formats
}
