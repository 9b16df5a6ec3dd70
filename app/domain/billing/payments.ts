import type { OrderState } from '../order/order-states.ts'
import type { Payment, PaymentRecord } from '../order/paperwork.ts'

/** The parts of an order that its account is worked out from. */
export interface Billable {
  proformas?: { figures: { totalCents: number } }[] | undefined
  payments?: Payment[] | undefined
}

/** The latest pro-forma's total. Null with no pro-forma. */
export function billedCentsOf({ proformas }: Billable): number | null {
  return proformas?.at(-1)?.figures.totalCents ?? null
}

/** The payments less the refunds. */
export function paidCentsOf({ payments = [] }: Pick<Billable, 'payments'>): number {
  return payments.reduce((sum, { amountCents }) => sum + amountCents, 0)
}

/** Billed less paid, so below zero where too much was paid. Null with no pro-forma. */
export function balanceCentsOf(order: Billable): number | null {
  const billedCents = billedCentsOf(order)
  return billedCents === null ? null : billedCents - paidCentsOf(order)
}

/** What the buyer still has to pay. Nothing for a cancelled order, and never below zero. */
export function owedCentsOf(order: Billable & { state: OrderState }): number {
  return order.state === 'cancelled' ? 0 : Math.max(0, balanceCentsOf(order) ?? 0)
}

/** The first release's one payment: all that has been received, and the day of the last entry. */
export function receivedSoFar(order: Pick<Billable, 'payments'>): Payment | undefined {
  const last = order.payments?.at(-1)
  return last && { amountCents: paidCentsOf(order), paidOn: last.paidOn }
}

/** Makes the records add up to a stated total. The earliest ones stay, as far as they fit into it. */
export function withTotal(payments: PaymentRecord[], { id, amountCents, paidOn }: PaymentRecord): PaymentRecord[] {
  const last = payments.at(-1)
  if (last && paidCentsOf({ payments }) === amountCents) return payments.with(-1, { ...last, paidOn })
  const kept = [...payments]
  while (kept.length > 0 && paidCentsOf({ payments: kept }) >= amountCents) kept.pop()
  return [...kept, { id, amountCents: amountCents - paidCentsOf({ payments: kept }), paidOn }]
}

/** Where an order's money stands. `open`: nothing is billed yet, or the order is cancelled, so only what was paid counts. */
export interface Account {
  standing: 'due' | 'settled' | 'overpaid' | 'open'
  /** Never below zero: what is due, what was paid too much, or else what was paid. */
  cents: number
}

export function accountOf(billedCents: number | null, paidCents: number, state?: OrderState): Account {
  if (billedCents === null || state === 'cancelled') return { standing: 'open', cents: paidCents }
  if (paidCents === billedCents) return { standing: 'settled', cents: paidCents }
  return { standing: paidCents < billedCents ? 'due' : 'overpaid', cents: Math.abs(billedCents - paidCents) }
}
