import * as v from 'valibot'
import { line, wholeNumber } from '../fields.ts'

export const MOST_ATTENDEES = 1_000_000
export const MOST_DAYS = 60

/** Thousands as any of the shop's languages groups them. People come whole, so 2.500 is never two and a half. */
const GROUPED = /^[1-9]\d{0,2}([ .,'’])\d{3}(\1\d{3})*$/

function count(most: number): v.GenericSchema<string, number> {
  return v.pipe(
    line(1),
    v.normalize('NFKC'),
    v.transform((typed): string | number => (GROUPED.test(typed) ? typed.replace(/\D/g, '') : typed)),
    wholeNumber(1, most),
  )
}

/** The two figures of a plan that are typed. */
export const crowdSchema = v.object({ attendees: count(MOST_ATTENDEES), days: count(MOST_DAYS) })
