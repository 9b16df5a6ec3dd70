import * as v from 'valibot'
import { text, whole } from '#domain/plain.ts'

const orderSchema = v.looseObject({ payment: v.optional(v.looseObject({ amountCents: whole, paidOn: text })) })

/** The one amount received so far becomes the first of a list of payments. */
export function listPayments(older: unknown): unknown {
  const { payment, ...order } = v.parse(orderSchema, older)
  return payment ? { ...order, payments: [{ id: '1', ...payment }] } : order
}
