import { billedCentsOf, owedCentsOf } from '../billing/payments.ts'
import { isProformaOutdated } from '../billing/revision.ts'
import { addDays, shopDay } from '../days.ts'
import type { NextStep, Run, Stage } from './board.ts'
import { APPROVAL_MARGIN_DAYS, deadlinesOf, REPLY_DAYS } from './delivery-estimate.ts'
import { printsOf } from './prints.ts'
import type { StoredOrder } from './records.ts'
import { canRemind, remindedAtOf } from './reminders.ts'
import { cupLinesOf } from './rows.ts'

/** What is left to do on an order. Nothing in it depends on today's date, so it holds until the order changes. */
export interface Work {
  buyer: string
  /** None once it is shipped, and only its payment is left. */
  stage: Stage | undefined
  nextStep: NextStep
  /** The first day on which its event is at risk. */
  riskFrom: string | undefined
  totalCents: number
  express: boolean
  canRemind: boolean
  remindedAt: string | undefined
  /** Only while it waits to be printed. */
  job: { runs: Run[]; hasFilm: boolean } | undefined
}

function afterProforma({ items, quote, addedArtwork = [] }: StoredOrder): NextStep {
  const cups = cupLinesOf(items)
  if (cups.length === 0 && !quote) return 'waive_mockup'
  const hasArtwork = addedArtwork.length > 0 || cups.some(({ designId, artwork }) => designId || artwork)
  return hasArtwork ? 'send_mockup' : 'await_artwork'
}

function nextStepOf(order: StoredOrder): NextStep {
  const { state } = order
  if (state === 'received') return 'send_proforma'
  if (state === 'shipped') return 'await_payment'
  if (isProformaOutdated(order)) return 'correct_proforma'
  if (state === 'proforma_sent') return afterProforma(order)
  if (state === 'mockup_sent') return 'await_approval'
  if (state === 'changes_requested') return 'send_new_mockup'
  if (printsOf(order).some(({ approval }) => !approval)) return 'approve_designs'
  return state === 'approved' ? 'start_production' : 'ship'
}

/** Before its approval, an order waits for the buyer only while they owe an answer, artwork or money. */
function stageOf(order: StoredOrder, nextStep: NextStep): Stage | undefined {
  const { state } = order
  if (state === 'shipped') return undefined
  if (state === 'in_production') return 'toShip'
  if (state === 'approved') return 'toPrint'
  if (nextStep === 'await_approval' || nextStep === 'await_artwork') return 'waiting'
  const awaitsMoney = (nextStep === 'send_mockup' || nextStep === 'waive_mockup') && owedCentsOf(order) > 0
  return awaitsMoney ? 'waiting' : 'toQuote'
}

/** The days that an order still needs before production can start. */
const DAYS_TO_GO = { toQuote: REPLY_DAYS + APPROVAL_MARGIN_DAYS, waiting: APPROVAL_MARGIN_DAYS, toPrint: 0 }

function riskFromOf({ eventDate, history }: StoredOrder, stage: Stage | undefined): string | undefined {
  if (!eventDate || !stage) return undefined
  const { printBy, shipBy } = deadlinesOf(eventDate)
  if (stage !== 'toShip') return addDays(printBy, 1 - DAYS_TO_GO[stage])
  const start = history.findLast(({ step }) => step === 'in_production')
  const hasStartedLate = start && shopDay(new Date(start.at)) > printBy
  return addDays(hasStartedLate ? printBy : shipBy, 1)
}

function jobOf(order: StoredOrder): Work['job'] {
  const prints = printsOf(order).filter(({ approval }) => approval)
  return {
    runs: prints.map(({ productId, cupColor, inkColor, cups }) => ({ productId, cupColor, inkColor, cups })),
    hasFilm: prints.some(({ designId }) => designId),
  }
}

/** Undefined for an order that is cancelled, or shipped and paid. */
export function workOf(order: StoredOrder): Work | undefined {
  if (order.state === 'cancelled' || (order.state === 'shipped' && owedCentsOf(order) === 0)) return undefined
  const nextStep = nextStepOf(order)
  const stage = stageOf(order, nextStep)
  return {
    buyer: order.businessName || order.name,
    stage,
    nextStep,
    riskFrom: riskFromOf(order, stage),
    totalCents: billedCentsOf(order) ?? order.totalCents,
    express: order.express,
    canRemind: canRemind(order),
    remindedAt: remindedAtOf(order),
    job: stage === 'toPrint' ? jobOf(order) : undefined,
  }
}
