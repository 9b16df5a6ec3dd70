import { randomUUID } from 'node:crypto'
import { billedCentsOf, paidCentsOf, refundableCentsOf } from '#domain/billing/payments.ts'
import type { Paperwork, PaymentRecord } from '#domain/order/paperwork.ts'
import { MOST_PAYMENTS, type PaymentStep, paymentStepSchema } from '#domain/order/payment-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { ApiError, notFound } from '../../errors.ts'
import { validate } from '../../validate.ts'

/** The order's records with one more payment or refund. */
export function paymentsAfter(order: StoredOrder, request: PaymentStep): PaymentRecord[] {
  const { step, payment } = validate(paymentStepSchema(order, new Date()), request)
  const { payments = [] } = order
  const refund = { amountCents: -payment.amountCents, billedCents: billedCentsOf(order) ?? undefined }
  const after = [...payments, { id: randomUUID(), ...payment, ...(step === 'refunded' && refund) }]
  if (after.length <= MOST_PAYMENTS) return after
  throw new ApiError(422, 'too_many', `An order takes at most ${MOST_PAYMENTS} payments and refunds.`)
}

export function paymentsWithout({ payments = [] }: StoredOrder, id: string): PaymentRecord[] | undefined {
  const left = payments.filter((payment) => payment.id !== id)
  if (left.length === payments.length) throw notFound('payment')
  if (paidCentsOf({ payments: left }) < 0) {
    throw new ApiError(422, 'refund_remains', 'More would be refunded than was paid. Remove the refund first.')
  }
  return left.length > 0 ? left : undefined
}

/** Money that has gone is no longer kept, and money that comes later is not kept unasked. */
export function withPayments({ keptCents = 0 }: StoredOrder, payments: Paperwork['payments']): Paperwork {
  return { payments, keptCents: Math.min(keptCents, paidCentsOf({ payments })) || undefined }
}

export function keptCentsAfter(order: StoredOrder, isKept: boolean): number | undefined {
  if (isKept ? refundableCentsOf(order) : order.keptCents) return isKept ? paidCentsOf(order) : undefined
  throw new ApiError(409, 'wrong_state', isKept ? 'Nothing is left to keep.' : 'Nothing is kept.')
}
