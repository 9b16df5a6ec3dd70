import { cleanLine } from './text.ts'

export interface DiscountCode {
  code: string
  percent: number
  /** A public code ships with the catalog, so it works offline. */
  isPublic: boolean
  /** The first and last day on which it holds, as YYYY-MM-DD in Spain. */
  validFrom?: string | undefined
  validUntil?: string | undefined
}

export const DISCOUNT_CODES: DiscountCode[] = [{ code: 'SAVE20', percent: 20, isPublic: true }]

export function normaliseCode(typed: string): string {
  return cleanLine(typed).toUpperCase()
}

let spanishCalendar: Intl.DateTimeFormat | undefined

/** The calendar day in Spain, where the shop is, as YYYY-MM-DD. */
export function shopDay(moment: Date): string {
  spanishCalendar ??= new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Madrid' })
  return spanishCalendar.format(moment)
}

export function findValidCode(codes: DiscountCode[], typed: string, now: Date): DiscountCode | undefined {
  const found = codes.find(({ code }) => code === normaliseCode(typed))
  if (!found?.validFrom && !found?.validUntil) return found
  const today = shopDay(now)
  return (found.validFrom || today) <= today && today <= (found.validUntil || today) ? found : undefined
}
