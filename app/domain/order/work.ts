import { balanceCentsOf, refundableCentsOf, worthCentsOf } from '../billing/payments.ts'
import { addDays, shopDay } from '../days.ts'
import type { NextStep, Run, Stage } from './board.ts'
import { APPROVAL_MARGIN_DAYS, deadlinesOf, REPLY_DAYS } from './delivery-estimate.ts'
import type { StoredOrder } from './records.ts'
import { canRemind, remindedAtOf } from './reminders.ts'
import { cupRowsOf } from './rows.ts'
import { turnOf } from './turn.ts'

/** What is left to do on an order. Nothing in it depends on today's date, so it holds until the order changes. */
export interface Work {
  buyer: string
  stage: Stage | undefined
  nextStep: NextStep | null
  /** The first day on which its event is at risk. */
  riskFrom: string | undefined
  totalCents: number
  balanceCents: number | null
  refundCents: number
  express: boolean
  canRemind: boolean
  remindedAt: string | undefined
  /** Only while it waits to be printed. */
  job: { runs: Run[]; hasFilm: boolean } | undefined
}

/** The days that an order still needs before production can start. */
const DAYS_TO_GO = { toQuote: REPLY_DAYS + APPROVAL_MARGIN_DAYS, waiting: APPROVAL_MARGIN_DAYS, toPrint: 0, toShip: 0 }

function riskFromOf({ eventDate, history, state }: StoredOrder, stage: Stage | undefined): string | undefined {
  if (!eventDate || !stage || state === 'shipped' || state === 'cancelled') return undefined
  const { printBy, shipBy } = deadlinesOf(eventDate)
  if (state !== 'in_production') return addDays(printBy, 1 - DAYS_TO_GO[stage])
  const start = history.findLast(({ step }) => step === 'in_production')
  const hasStartedLate = start && shopDay(new Date(start.at)) > printBy
  return addDays(hasStartedLate ? printBy : shipBy, 1)
}

function jobOf({ items }: StoredOrder): Work['job'] {
  const rows = cupRowsOf(items)
  return {
    runs: rows.map(({ productId, cupColor, inkColor, quantity, product }) => ({
      productId,
      cupColor,
      inkColor,
      cups: quantity * product.unitsPerBox,
    })),
    hasFilm: rows.some(({ designId }) => designId),
  }
}

/** Undefined where it is nobody's turn, and nothing is to be refunded. */
export function workOf(order: StoredOrder): Work | undefined {
  const turn = turnOf(order)
  const refundCents = refundableCentsOf(order)
  if (!turn && !refundCents) return undefined
  const { stage, nextStep = null } = turn ?? {}
  return {
    buyer: order.businessName || order.name,
    stage,
    nextStep,
    riskFrom: riskFromOf(order, stage),
    totalCents: worthCentsOf(order),
    balanceCents: balanceCentsOf(order),
    refundCents,
    express: order.express,
    canRemind: canRemind(order, turn),
    remindedAt: remindedAtOf(order),
    job: stage === 'toPrint' ? jobOf(order) : undefined,
  }
}
