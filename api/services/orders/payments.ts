import { randomUUID } from 'node:crypto'
import { paidCentsOf, withTotal } from '#domain/billing/payments.ts'
import type { PaymentRecord } from '#domain/order/paperwork.ts'
import { MOST_PAYMENTS, type PaymentStep, paymentStepSchema } from '#domain/order/payment-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { ApiError, notFound } from '../../errors.ts'
import { validate } from '../../validate.ts'

/** The order's records with one more payment or refund, or with the total that `paid` states. */
export function paymentsAfter(order: StoredOrder, request: PaymentStep): PaymentRecord[] {
  const { step, payment } = validate(paymentStepSchema(order, new Date()), request)
  const { payments = [] } = order
  const amountCents = step === 'refunded' ? -payment.amountCents : payment.amountCents
  const record = { id: randomUUID(), amountCents, paidOn: payment.paidOn }
  const after = step === 'paid' ? withTotal(payments, record) : [...payments, record]
  if (after.length <= MOST_PAYMENTS) return after
  throw new ApiError(422, 'too_many', `An order takes at most ${MOST_PAYMENTS} payments and refunds.`)
}

/** With no id it removes them all, as in the first release. */
export function paymentsWithout({ payments = [] }: StoredOrder, id: string | undefined): PaymentRecord[] | undefined {
  if (id === undefined) return undefined
  const left = payments.filter((payment) => payment.id !== id)
  if (left.length === payments.length) throw notFound('payment')
  if (paidCentsOf({ payments: left }) < 0) {
    throw new ApiError(422, 'refund_remains', 'More would be refunded than was paid. Remove the refund first.')
  }
  return left.length > 0 ? left : undefined
}
