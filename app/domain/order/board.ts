import * as v from 'valibot'
import { CUP_COLORS } from '../catalog/cup-options.ts'
import { flag, moment, text, whole } from '../plain.ts'
import { ORDER_STATES } from './order-states.ts'

/** An open order is at one stage. */
const STAGES = ['toQuote', 'waiting', 'toPrint', 'toShip'] as const
export type Stage = (typeof STAGES)[number]

/** An order that is unpaid or to refund is also at its stage, while it has one. */
export const BOARD_GROUPS = [...STAGES, 'unpaid', 'toRefund'] as const
export type BoardGroup = (typeof BOARD_GROUPS)[number]

export const NEXT_STEPS = [
  'answer_message',
  'send_proforma',
  'correct_proforma',
  'await_artwork',
  'send_mockup',
  'waive_mockup',
  'await_approval',
  'send_new_mockup',
  'approve_designs',
  'start_production',
  'ship',
  'await_payment',
] as const
export type NextStep = (typeof NEXT_STEPS)[number]

const cardSchema = v.object({
  id: text,
  /** The business, or else the person. Empty once erased. */
  buyer: text,
  state: v.picklist(ORDER_STATES),
  /** Null where only a refund is left. */
  nextStep: v.nullable(v.picklist(NEXT_STEPS)),
  /** The latest pro-forma's total. With none, the order's own, which has no VAT or shipping. */
  totalCents: whole,
  balanceCents: v.nullable(whole),
  /** What was paid beyond the pro-forma, or for an order that is cancelled and is not kept. */
  refundCents: whole,
  /** Null without an event date. */
  printBy: v.nullable(text),
  shipBy: v.nullable(text),
  isAtRisk: flag,
  express: flag,
  canRemind: flag,
  remindedAt: v.optional(moment),
})
export type BoardCard = v.InferOutput<typeof cardSchema>

const columnSchema = v.object({
  count: whole,
  /** The orders' totals; for the unpaid and those to refund, what is due. */
  sumCents: whole,
  /** The most urgent 20; of the unpaid and those to refund, the largest amounts. */
  orders: v.array(cardSchema),
})

const runSchema = v.object({ productId: whole, cupColor: v.picklist(CUP_COLORS), inkColor: text, cups: whole })
/** So many cups of one model and colour, in one ink. */
export type Run = v.InferOutput<typeof runSchema>

const printingSchema = v.object({
  /** It covers the approved orders that must start by this day, and those with no event date. */
  until: text,
  count: whole,
  runs: v.array(runSchema),
  /** The most urgent 50. */
  orders: v.array(v.object({ ...v.pick(cardSchema, ['id', 'buyer']).entries, cups: whole, hasFilm: flag })),
})
export type Printing = v.InferOutput<typeof printingSchema>

/** The answer of `GET /api/owner/board`. */
export const boardSchema = v.object({
  groups: v.object(v.entriesFromList(BOARD_GROUPS, columnSchema)),
  atRisk: v.object(v.entriesFromList(STAGES, whole)),
  /** Those that have not been answered. They are messages, so no group counts them. */
  quoteRequests: whole,
  printing: printingSchema,
})
export type Board = v.InferOutput<typeof boardSchema>
