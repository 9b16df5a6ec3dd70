import type { OrderState } from '../order/order-states.ts'
import type { Payment, PaymentRecord } from '../order/paperwork.ts'
import type { StoredOrder } from '../order/records.ts'
import { withKitsCents } from '../pricing/pricing.ts'

/** The parts of an order that its account is worked out from. */
export interface Billable {
  proformas?: { figures: { totalCents: number } }[] | undefined
  payments?: Omit<PaymentRecord, 'id'>[] | undefined
  keptCents?: number | undefined
  state: OrderState
}

/** The latest pro-forma's total. Null with no pro-forma. */
export function billedCentsOf({ proformas }: Pick<Billable, 'proformas'>): number | null {
  return proformas?.at(-1)?.figures.totalCents ?? null
}

/** What an order comes to: its latest pro-forma's total, or until then its own, before VAT and shipping. */
export const worthCentsOf = (order: StoredOrder): number =>
  billedCentsOf(order) ?? withKitsCents(order.totalCents, order.items)

/** The payments less the refunds. */
export function paidCentsOf({ payments = [] }: Pick<Billable, 'payments'>): number {
  return payments.reduce((sum, { amountCents }) => sum + amountCents, 0)
}

/**
 * What was refunded beyond an overpayment. It comes off the bill, so that a refund never makes a debt.
 * A later pro-forma for less takes its place, so that the same money is not given back twice.
 */
export function creditCentsOf(billedCents: number, payments: Billable['payments'] = []): number {
  let [credit, paid, billed] = [0, 0, 0]
  const creditAt = (bill: number): number => Math.max(0, credit - Math.max(0, billed - bill))
  for (const { amountCents, billedCents: then } of payments) {
    if (then !== undefined) {
      credit = creditAt(then)
      billed = then
      credit += Math.max(0, -amountCents - Math.max(0, paid + credit - billed))
    }
    paid += amountCents
  }
  return creditAt(billedCents)
}

/** What the buyer pays in all: the latest pro-forma's total less any credit, or what is kept of a cancelled order. */
export function chargedCentsOf(order: Billable): number | null {
  const billedCents = billedCentsOf(order)
  if (billedCents === null) return null
  return order.state === 'cancelled' ? (order.keptCents ?? 0) : billedCents - creditCentsOf(billedCents, order.payments)
}

/** Below zero where too much was paid. Null with no pro-forma. */
export function balanceCentsOf(order: Billable): number | null {
  const chargedCents = chargedCentsOf(order)
  return chargedCents === null ? null : chargedCents - paidCentsOf(order)
}

export const owedCentsOf = (order: Billable): number => Math.max(0, balanceCentsOf(order) ?? 0)

/** All that has been received, and the day of the last entry. */
export function receivedSoFar(order: Pick<Billable, 'payments'>): Payment | undefined {
  const last = order.payments?.at(-1)
  return last && { amountCents: paidCentsOf(order), paidOn: last.paidOn }
}

/** Where an order's money stands. `open`: nothing is billed yet, or the order is cancelled, so only what was paid counts. */
export interface Account {
  standing: 'due' | 'settled' | 'overpaid' | 'open'
  /** Never below zero: what is due, what was paid too much, or else what was paid. */
  cents: number
}

export function accountOf(billedCents: number | null, payments: Billable['payments'], state?: OrderState): Account {
  const paidCents = paidCentsOf({ payments })
  if (billedCents === null || state === 'cancelled') return { standing: 'open', cents: paidCents }
  const dueCents = billedCents - creditCentsOf(billedCents, payments) - paidCents
  if (dueCents === 0) return { standing: 'settled', cents: paidCents }
  return { standing: dueCents > 0 ? 'due' : 'overpaid', cents: Math.abs(dueCents) }
}

/** What was paid beyond the pro-forma, or for an order that is cancelled and is not kept. */
export function refundableCentsOf(order: Billable): number {
  const { standing, cents } = accountOf(billedCentsOf(order), order.payments, order.state)
  return standing === 'overpaid' || order.state === 'cancelled' ? cents - (order.keptCents ?? 0) : 0
}
