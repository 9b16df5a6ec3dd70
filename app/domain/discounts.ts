import { shopDay } from './days.ts'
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

export function findValidCode(codes: DiscountCode[], typed: string, now: Date): DiscountCode | undefined {
  const found = codes.find(({ code }) => code === normaliseCode(typed))
  if (!found?.validFrom && !found?.validUntil) return found
  const today = shopDay(now)
  return (found.validFrom || today) <= today && today <= (found.validUntil || today) ? found : undefined
}

/** The code that the pages announce: the first that holds now. */
export function findOffer(codes: DiscountCode[], now: Date): DiscountCode | undefined {
  return codes.find(({ code }) => findValidCode(codes, code, now))
}
