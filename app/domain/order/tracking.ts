import * as v from 'valibot'
import { artworkFileSchema } from '../design/artwork.ts'
import { storedDesignSchema } from '../design/stored-design.ts'
import { receivedFileSchema } from '../design/uploads.ts'
import { line, optionalParagraph, wholeNumber } from '../fields.ts'
import { flag, moment, text, textsLike, whole } from '../plain.ts'
import { NEXT_STEPS } from './board.ts'
import { messageFiles } from './conversation.ts'
import { customerSchema, totalsSchema } from './order.ts'
import type { Progress } from './order-states.ts'
import {
  type AnswerOutcome,
  type MockupAnswer,
  mockupAnswerSchema,
  mockupSchema,
  orderDocumentSchema,
  paymentRecordSchema,
  paymentSchema,
} from './paperwork.ts'
import { isOvertaken } from './prints.ts'
import { progressSchema, storedOrderSchema } from './records.ts'
import { orderRowSchema, storedChargeSchema } from './row-schemas.ts'
import { type FollowedOrder, mockupToApprove, takesAnswers } from './turn.ts'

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
  /** What is next, and for whom. Null once nothing is. */
  nextStep: v.nullable(v.picklist(NEXT_STEPS)),
  lines: v.array(orderRowSchema),
  designs: v.array(storedDesignSchema),
  /** The order's charges. */
  quotedLines: v.array(storedChargeSchema),
  /** Before VAT and shipping. */
  totals: totalsSchema,
  proformas: v.array(trackedProformaSchema),
  /** The order has been edited since the latest one. */
  isProformaOutdated: flag,
  /** What the shop keeps of a cancelled order's payments. */
  keptCents: v.optional(whole),
  templates: v.array(orderDocumentSchema),
  mockups: v.array(mockupSchema),
  /** What the buyer can answer to the latest one. */
  possibleAnswers: v.array(mockupAnswerSchema.entries.answer),
  lastAnswer: v.nullable(mockupAnswerSchema),
  /** The sum of `payments`, with the day of the last one. */
  payment: v.nullable(paymentSchema),
  payments: v.array(paymentRecordSchema),
  balanceCents: v.nullable(whole),
  /** How to pay what is owed. Null while nothing is, or the shop has no bank account. */
  transfer: v.nullable(v.object({ ...v.entriesFromList(['name', 'iban', 'bic', 'reference'], text), cents: whole })),
  /** Where the cups go. */
  shipTo: text,
  carrierUrl: v.nullable(text),
  /** The files of the history, and how much of each has come. */
  addedArtwork: v.array(receivedFileSchema),
})
export type TrackedOrder = v.InferOutput<typeof trackedOrderSchema>

export const repeatSchema = v.object({
  details: v.object({
    ...textsLike(customerSchema),
    ...v.pick(storedOrderSchema, ['delivery']).entries,
  }),
  /** The code that gave last time's discount. It has no percentage if it no longer holds. */
  code: v.nullable(v.object({ code: text, percentToday: v.nullable(v.number()) })),
})
export type Repeat = v.InferOutput<typeof repeatSchema>

/** The body of `POST /api/tracking/answers`. */
export const answerSchema = v.pipe(
  v.object({
    version: wholeNumber(1, Number.MAX_SAFE_INTEGER),
    /** The mock-up's own `sentAt`. With it, the answer counts for no other mock-up that has this version. */
    sentAt: v.optional(line(1)),
    answer: v.picklist(['approve', 'request_changes']),
    comment: optionalParagraph,
    files: messageFiles,
  }),
  v.forward(
    v.check(({ answer, comment, files }) => answer === 'approve' || comment !== '' || files.length > 0, 'required'),
    ['comment'],
  ),
  v.forward(
    v.check(({ answer, files }) => answer !== 'approve' || files.length === 0, 'invalid'),
    ['files'],
  ),
)
export type Answer = v.InferOutput<typeof answerSchema>

export const answerReceiptSchema = v.object({ key: text, ...v.pick(mockupAnswerSchema, ['outcome', 'at']).entries })
export type AnswerReceipt = v.InferOutput<typeof answerReceiptSchema>

const REVIEWS = ['mockup_sent', 'approved', 'changes_requested', 'designs_approved']

/** After one of these, an answer that did not count is old news. */
const MOVING_STEPS = [...REVIEWS, 'in_production', 'shipped', 'withdrawn', 'cancelled']

export const STEP_OF_ANSWER = { approve: 'approved', request_changes: 'changes_requested' } as const

export function possibleAnswersOf(order: FollowedOrder): Answer['answer'][] {
  if (!takesAnswers(order)) return []
  return mockupToApprove(order) ? ['approve', 'request_changes'] : ['request_changes']
}

/** An answer names the mock-up that the buyer saw, and counts for that one alone. */
export function outcomeOf(order: FollowedOrder, { version, sentAt, answer }: Answer): AnswerOutcome {
  const mockup = order.mockups?.at(-1)
  const isNamed = sentAt ? sentAt === mockup?.sentAt : version < (order.afterRestore?.doubtfulFrom ?? Infinity)
  if (version !== mockup?.version || !isNamed) return 'replaced'
  if (!takesAnswers(order)) return 'too_late'
  return answer === 'approve' && isOvertaken(mockup, order.items) ? 'replaced' : 'recorded'
}

/** Whether the order's last answer still says something true about it, to the buyer or the owner. */
export function answerStands(
  { state, history }: Progress,
  { answer, outcome, at }: Pick<MockupAnswer, 'answer' | 'outcome' | 'at'>,
): boolean {
  if (outcome === 'recorded') {
    const last = history.findLast(({ step }) => REVIEWS.includes(step))
    return state !== 'cancelled' && last?.step === STEP_OF_ANSWER[answer]
  }
  return !history.some((entry) => entry.at > at && MOVING_STEPS.includes(entry.step))
}

/** The body of `POST /api/tracking/artwork`. It names a file, whose bytes follow by the artwork upload. */
export const addedArtworkSchema = v.object({ file: artworkFileSchema })
