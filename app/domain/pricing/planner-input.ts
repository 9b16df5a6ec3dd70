import * as v from 'valibot'
import { count } from '../fields.ts'

export const MOST_ATTENDEES = 1_000_000
export const MOST_DAYS = 60

/** The two figures of a plan that are typed. */
export const crowdSchema = v.object({ attendees: count(MOST_ATTENDEES), days: count(MOST_DAYS) })
