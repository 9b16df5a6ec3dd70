import * as v from 'valibot'
import { artworkFileSchema } from '../design/artwork.ts'
import { storedDesignSchema } from '../design/stored-design.ts'
import { receivedFileSchema } from '../design/uploads.ts'
import { optionalParagraph, wholeNumber } from '../fields.ts'
import { flag, moment, text, textsLike, whole } from '../plain.ts'
import { wireOrderLineSchema } from './line.ts'
import { customerSchema, totalsSchema } from './order.ts'
import { canTake, isApprovedState, type Progress } from './order-states.ts'
import {
  type AnswerOutcome,
  type MockupAnswer,
  mockupAnswerSchema,
  mockupSchema,
  orderDocumentSchema,
  type Paperwork,
  paymentRecordSchema,
  paymentSchema,
  quotedLineSchema,
} from './paperwork.ts'
import { progressSchema, storedOrderSchema } from './records.ts'

const trackedProformaSchema = v.object({
  number: text,
  issuedAt: moment,
  validUntil: text,
  totalCents: whole,
  document: orderDocumentSchema,
})

/** All that the buyer's private link shows. */
export const trackedOrderSchema = v.object({
  id: text,
  ...progressSchema.entries,
  businessName: text,
  eventDate: text,
  washing: storedOrderSchema.entries.washing,
  /** What was asked for, before VAT and shipping. A pro-forma overrides it. */
  lines: v.array(wireOrderLineSchema),
  /** Missing in a page that a device kept from the first release. */
  designs: v.optional(v.array(storedDesignSchema)),
  quotedLines: v.array(quotedLineSchema),
  totals: totalsSchema,
  proformas: v.array(trackedProformaSchema),
  /** The order has been edited since the latest one. */
  isProformaOutdated: v.optional(flag),
  templates: v.array(orderDocumentSchema),
  mockups: v.array(mockupSchema),
  lastAnswer: v.nullable(mockupAnswerSchema),
  /** The sum of `payments`, with the day of the last one. */
  payment: v.nullable(paymentSchema),
  /** These two are missing in a page that a device kept from the first release. */
  payments: v.optional(v.array(paymentRecordSchema)),
  balanceCents: v.optional(v.nullable(whole)),
  addedArtwork: v.array(receivedFileSchema),
})
export type TrackedOrder = v.InferOutput<typeof trackedOrderSchema>

export const repeatSchema = v.object({
  details: v.object({
    ...textsLike(customerSchema),
    ...v.pick(storedOrderSchema, ['delivery', 'deliveryAddress']).entries,
  }),
  /** The code that gave last time's discount. It has no percentage if it no longer holds. */
  code: v.nullable(v.object({ code: text, percentToday: v.nullable(v.number()) })),
})
export type Repeat = v.InferOutput<typeof repeatSchema>

/** The body of `POST /api/tracking/answers`. */
export const answerSchema = v.pipe(
  v.object({
    version: wholeNumber(1, Number.MAX_SAFE_INTEGER),
    answer: v.picklist(['approve', 'request_changes']),
    comment: optionalParagraph,
  }),
  v.forward(
    v.check(({ answer, comment }) => answer === 'approve' || comment !== '', 'required'),
    ['comment'],
  ),
)
export type Answer = v.InferOutput<typeof answerSchema>

export const answerReceiptSchema = v.object({ key: text, ...v.pick(mockupAnswerSchema, ['outcome', 'at']).entries })
export type AnswerReceipt = v.InferOutput<typeof answerReceiptSchema>

/** After one of these, an answer that did not count is old news. */
const MOVING_STEPS = [
  'mockup_sent',
  'approved',
  'changes_requested',
  'in_production',
  'shipped',
  'withdrawn',
  'cancelled',
]

export const STEP_OF_ANSWER = { approve: 'approved', request_changes: 'changes_requested' } as const

/** An answer names the version that the buyer saw, and counts for that version alone. */
export function outcomeOf({ state, mockups }: Progress & Paperwork, { version, answer }: Answer): AnswerOutcome {
  if (version !== mockups?.at(-1)?.version) return 'replaced'
  return canTake(state, STEP_OF_ANSWER[answer]) || state === STEP_OF_ANSWER[answer] ? 'recorded' : 'too_late'
}

/** Whether the order's last answer still says something true about it, to the buyer or the owner. */
export function answerStands(
  { state, history }: Progress,
  { answer, outcome, at }: Pick<MockupAnswer, 'answer' | 'outcome' | 'at'>,
): boolean {
  if (outcome === 'recorded') return answer === 'approve' ? isApprovedState(state) : state === 'changes_requested'
  return !history.some((entry) => entry.at > at && MOVING_STEPS.includes(entry.step))
}

/** The body of `POST /api/tracking/artwork`. It names a file, whose bytes follow by the artwork upload. */
export const addedArtworkSchema = v.object({ file: artworkFileSchema })

export const MOST_ADDED_ARTWORK = 10
