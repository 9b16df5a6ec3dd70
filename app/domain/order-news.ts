import * as v from 'valibot'
import { list, uuid } from './fields.ts'
import type { OrderState } from './order-states.ts'

export const MOST_STATES_ASKED = 100

/** The body of `POST /api/order-states`. Only the device that placed an order knows its key. */
export const statesRequestSchema = v.object({
  orderKeys: list(uuid, MOST_STATES_ASKED),
})

export interface StatesAnswer {
  key: string
  /** By order key. An unknown one is left out. */
  states: Record<string, OrderState | undefined>
}
