import * as v from 'valibot'
import { calendarDay, count } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { text, whole } from '../plain.ts'

/** Asks the shop to wash so many cups on each day from the first to the last. It is quoted apart from the cups. */
export const washingSchema = v.pipe(
  v.object({ from: calendarDay, to: calendarDay, cupsPerDay: count(LIMITS.cupsPerQuote) }),
  v.forward(
    v.check(({ from, to }) => from <= to, 'out_of_range'),
    ['to'],
  ),
)
export type Washing = v.InferOutput<typeof washingSchema>

export const storedWashingSchema = v.object({
  from: text,
  to: text,
  cupsPerDay: whole,
}) satisfies v.GenericSchema<Washing>
