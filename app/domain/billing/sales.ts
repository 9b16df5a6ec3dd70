import * as v from 'valibot'
import { calendarDay, line, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { paymentSchema } from '../order/paperwork.ts'
import type { StoredOrder } from '../order/records.ts'
import { text, whole } from '../plain.ts'
import { type Billable, chargedCentsOf, owedCentsOf, paidCentsOf } from './payments.ts'

export const TAKINGS = ['quotedCents', 'collectedCents', 'outstandingCents'] as const

const takingsSchema = v.object(v.entriesFromList(TAKINGS, whole))
export type Takings = v.InferOutput<typeof takingsSchema>

/** What one order adds to the sales, VAT included. A cancelled one has sold only what the owner keeps. */
export function takingsOf(order: Billable): Takings {
  return {
    quotedCents: chargedCentsOf(order) ?? order.keptCents ?? 0,
    collectedCents: paidCentsOf(order),
    outstandingCents: owedCentsOf(order),
  }
}

/** Money that no pro-forma asks for: paid ahead of one, paid over it, or to refund for a cancelled order. */
export function excessCentsOf({ quotedCents, collectedCents, outstandingCents }: Takings): number {
  return collectedCents + outstandingCents - quotedCents
}

/** The answer of `GET /api/owner/sales`. A payment counts in the month in which it was paid, and the rest in its order's. */
export const salesSchema = v.object({
  total: takingsSchema,
  /** Newest first, as YYYY-MM. */
  months: v.array(v.object({ month: text, ...takingsSchema.entries })),
  /** The cups of approved orders, by model, the most first. */
  bestSellers: v.array(v.object({ productId: whole, cups: whole })),
})
export type Sales = v.InferOutput<typeof salesSchema>

/** A payment as a line of the bank statement. A refund is below zero. */
const bookedPaymentSchema = v.object({
  id: text,
  ...paymentSchema.entries,
  orderId: text,
  buyer: text,
  /** The number of the order's latest pro-forma. */
  proforma: v.nullable(text),
})
export type BookedPayment = v.InferOutput<typeof bookedPaymentSchema>

export function bookedPaymentsOf({
  id: orderId,
  businessName,
  name,
  proformas,
  payments = [],
}: StoredOrder): BookedPayment[] {
  const ofOrder = { orderId, buyer: businessName || name, proforma: proformas?.at(-1)?.number ?? null }
  return payments.map(({ id, amountCents, paidOn }) => ({ id, amountCents, paidOn, ...ofOrder }))
}

/** The query of `GET /api/owner/payments`: the first and last day of paying. */
export const paymentQuerySchema = v.object({
  from: v.optional(calendarDay),
  to: v.optional(calendarDay),
  limit: v.optional(wholeNumber(1, LIMITS.submissionsPerPage), LIMITS.submissionsPerPage),
  cursor: v.optional(v.pipe(line(), v.regex(/^\d{4}-\d\d-\d\d_/))),
})
export type PaymentQuery = v.InferOutput<typeof paymentQuerySchema>

/** Oldest first. The count and the sum cover the whole range. */
export const paymentPageSchema = v.object({
  items: v.array(bookedPaymentSchema),
  total: whole,
  sumCents: whole,
  next: v.nullable(text),
})
export type PaymentPage = v.InferOutput<typeof paymentPageSchema>
