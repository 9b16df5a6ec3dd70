import * as v from 'valibot'
import { email, list, uuid } from '../fields.ts'
import { text } from '../plain.ts'
import { ORDER_STATES } from './order-states.ts'

export const MOST_STATES_ASKED = 100

/** The body of `POST /api/order-states`. Only the device that placed an order knows its key. */
export const statesRequestSchema = v.object({
  orderKeys: list(uuid, MOST_STATES_ASKED),
})

export const statesAnswerSchema = v.object({
  key: text,
  /** By order key. An unknown one is left out. */
  states: v.record(text, v.optional(v.picklist(ORDER_STATES))),
})
export type StatesAnswer = v.InferOutput<typeof statesAnswerSchema>

/** The body of `POST /api/order-links`. */
export const linksRequestSchema = v.object({ email })
