import { shopDay } from '../days.ts'
import { cleanLine } from '../text.ts'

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

function holdsAt({ validFrom, validUntil }: DiscountCode, now: Date): boolean {
  if (!validFrom && !validUntil) return true
  const today = shopDay(now)
  return (validFrom || today) <= today && today <= (validUntil || today)
}

export function findValidCode(codes: DiscountCode[], typed: string, now: Date): DiscountCode | undefined {
  const found = codes.find(({ code }) => code === normaliseCode(typed))
  return found && holdsAt(found, now) ? found : undefined
}

/** The code that the pages announce: the first that holds now. */
export function findOffer(codes: DiscountCode[], now: Date): DiscountCode | undefined {
  return codes.find((code) => holdsAt(code, now))
}
