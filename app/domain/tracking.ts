import * as v from 'valibot'
import { artworkFileSchema } from './artwork.ts'
import type { CartLine } from './cart-line.ts'
import type { ArtworkArrival } from './delivery.ts'
import { optionalParagraph, wholeNumber } from './fields.ts'
import { canTake, type Progress } from './order-states.ts'
import type { AnswerOutcome, Mockup, MockupAnswer, OrderDocument, Paperwork, Payment, QuotedLine } from './paperwork.ts'
import type { Totals } from './pricing.ts'

export interface TrackedProforma {
  number: string
  issuedAt: string
  validUntil: string
  totalCents: number
  document: OrderDocument
}

/** The answer to `GET /api/tracking`: all that the buyer's private link shows. */
export interface TrackedOrder extends Progress {
  id: string
  businessName: string
  eventDate: string
  /** What was asked for, before VAT and shipping. A pro-forma overrides it. */
  lines: (CartLine & { totalCents: number })[]
  quotedLines: QuotedLine[]
  totals: Totals
  proformas: TrackedProforma[]
  templates: OrderDocument[]
  mockups: Mockup[]
  lastAnswer: MockupAnswer | null
  payment: Payment | null
  addedArtwork: ArtworkArrival[]
}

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

export type AnswerReceipt = Pick<MockupAnswer, 'outcome' | 'at'> & { key: string }

export const STEP_OF_ANSWER = { approve: 'approved', request_changes: 'changes_requested' } as const

/** An answer names the version that the buyer saw, and counts for that version alone. */
export function outcomeOf({ state, mockups }: Progress & Paperwork, { version, answer }: Answer): AnswerOutcome {
  if (version !== mockups?.at(-1)?.version) return 'replaced'
  return canTake(state, STEP_OF_ANSWER[answer]) || state === STEP_OF_ANSWER[answer] ? 'recorded' : 'too_late'
}

/** The body of `POST /api/tracking/artwork`. It names a file, whose bytes follow by the artwork upload. */
export const addedArtworkSchema = v.object({ file: artworkFileSchema })

export const MOST_ADDED_ARTWORK = 10
