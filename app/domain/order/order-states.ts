import type { ArtworkFile } from '../design/artwork.ts'
import type { Change } from './changes.ts'

export const ORDER_STATES = [
  'received',
  'proforma_sent',
  'mockup_sent',
  'changes_requested',
  'approved',
  'in_production',
  'shipped',
  'cancelled',
] as const
export type OrderState = (typeof ORDER_STATES)[number]

type Moves = Partial<Record<OrderState, OrderState>>

const to = (next: OrderState, ...from: OrderState[]): Moves => Object.fromEntries(from.map((state) => [state, next]))
const staying = (...states: OrderState[]): Moves => Object.fromEntries(states.map((state) => [state, state]))

/** A print can be reviewed again in production, which the order then stays in. */
const review = (next: OrderState, ...from: OrderState[]): Moves => ({
  ...to(next, ...from),
  ...staying('in_production'),
})

const BEFORE_PRODUCTION = ['received', 'proforma_sent', 'mockup_sent', 'changes_requested', 'approved'] as const

/** Everything that can happen to an order: the states in which it may, and the state to which each leads. `obstacleTo` may still forbid it. */
const STEPS = {
  proforma_sent: { ...staying(...BEFORE_PRODUCTION, 'in_production', 'shipped'), received: 'proforma_sent' },
  message: staying(...ORDER_STATES),
  artwork_added: staying(...ORDER_STATES),
  no_answer_needed: staying(...ORDER_STATES),
  design_changed: staying(...BEFORE_PRODUCTION, 'in_production'),
  edited: staying(...BEFORE_PRODUCTION, 'in_production'),
  mockup_sent: review('mockup_sent', 'proforma_sent', 'mockup_sent', 'changes_requested', 'approved'),
  changes_requested: review('changes_requested', 'mockup_sent', 'changes_requested', 'approved'),
  approved: review('approved', 'mockup_sent', 'changes_requested'),
  /** For an order with nothing to print, or a repeat of a design that was approved before. */
  mockup_waived: to('approved', 'proforma_sent'),
  /** The owner vouches for the prints that are not approved. */
  designs_approved: review('approved', 'mockup_sent', 'changes_requested', 'approved'),
  /** From `mockup_sent` where the order has gone back to prints that were approved before. */
  in_production: to('in_production', 'approved', 'mockup_sent'),
  shipped: to('shipped', 'in_production'),
  carrier_link_changed: staying('shipped'),
  withdrawn: to('cancelled', ...BEFORE_PRODUCTION),
  cancelled: to('cancelled', ...BEFORE_PRODUCTION, 'in_production'),
  paid: staying(...ORDER_STATES),
  refunded: staying(...ORDER_STATES),
  payment_removed: staying(...ORDER_STATES),
  /** What is left of the payments will not be refunded. */
  money_kept: staying('cancelled'),
  keeping_undone: staying('cancelled'),
  details_corrected: staying(...ORDER_STATES),
  link_revoked: staying(...ORDER_STATES),
  erased: staying(...ORDER_STATES),
} satisfies Record<string, Moves>
export type OrderStep = keyof typeof STEPS
export const ORDER_STEPS = Object.keys(STEPS) as OrderStep[]

export interface HistoryEntry {
  at: string
  step: OrderStep | 'received'
  by: 'buyer' | 'owner'
  /** The pro-forma's revision or the mock-up's version. */
  version?: number | undefined
  /** Words that both sides see: a message, the changes asked for, why it was cancelled. */
  comment?: string | undefined
  files?: ArtworkFile[] | undefined
  /** What the owner edited in this step. */
  changes?: Change[] | undefined
  /** The Idempotency-Key of a buyer's message. */
  key?: string | undefined
}

export interface Progress {
  state: OrderState
  history: HistoryEntry[]
}

/** Undefined where the step cannot be taken from this state. */
function stateAfter(state: OrderState, step: OrderStep): OrderState | undefined {
  return (STEPS[step] as Moves)[state]
}

export function canTake(state: OrderState, step: OrderStep): boolean {
  return stateAfter(state, step) !== undefined
}

/** The accounts go on after an order's personal data is erased. */
export const isMoneyStep = (step: OrderStep): boolean =>
  ['paid', 'refunded', 'payment_removed', 'money_kept', 'keeping_undone'].includes(step)

export const isApprovedState = (state: OrderState): boolean => ['approved', 'in_production', 'shipped'].includes(state)

export function startProgress(at: string, by: HistoryEntry['by'] = 'buyer'): Progress {
  return { state: 'received', history: [{ at, step: 'received', by }] }
}

/** The only way in which a state changes, so that no change is missing from the history. Ask `canTake` first. */
export function takeStep<Order extends Progress>(order: Order, entry: HistoryEntry & { step: OrderStep }): Order {
  const state = stateAfter(order.state, entry.step)
  if (!state) throw new Error(`An order that is ${order.state} cannot take the step ${entry.step}`)
  return { ...order, state, history: [...order.history, entry] }
}
