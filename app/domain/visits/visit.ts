import * as v from 'valibot'
import { calendarDay, deviceTime, line, list, typedText, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { text, whole } from '../plain.ts'
import { clipLine } from '../text.ts'

const LONGEST_VISIT_SECONDS = 24 * 60 * 60

/** What a browser says of itself. Too much of it must not cost the visit, so it is cut, not refused. */
const clipped = v.transform((text: string) => clipLine(text, 2 * LIMITS.lineCharacters))
const hint = v.pipe(v.nullish(v.string('invalid'), ''), clipped)

/** A query or a fragment may hold a cart or a private link, so neither is kept. */
function barePath(address: string): string {
  const path = address.replace(/^https?:\/\/[^/?#]*/i, '').replace(/[?#].*/, '')
  return `/${path.toLowerCase().split('/').filter(Boolean).join('/')}`.slice(0, LIMITS.lineCharacters)
}

const seconds = v.pipe(
  v.union([v.number(), v.pipe(typedText(), v.trim(), v.decimal(), v.transform(Number))], 'invalid'),
  v.minValue(0, 'out_of_range'),
  v.transform((value) => Math.min(Math.round(value), LONGEST_VISIT_SECONDS)),
)

/** The body of `POST /api/analytics/page-visit`. */
export const visitSchema = v.object({
  /** A repeated id counts once. */
  id: v.nullish(v.pipe(line(1), v.toLowerCase())),
  path: v.pipe(v.string('required'), clipped, v.transform(barePath)),
  timeSpent: seconds,
  userAgent: hint,
  referrer: hint,
  /** When the visit began. */
  timestamp: deviceTime,
  timeZone: hint,
  /** An iPad calls itself a Mac; only its touch screen tells them apart. */
  touch: v.nullish(v.boolean(), false),
})
export type VisitRequest = v.InferOutput<typeof visitSchema>

/** A visit as the app reports it. */
export type VisitReport = VisitRequest & { id: string; timestamp: string }

/** A visit that cannot be read becomes null, so that it does not cost the rest. */
export const visitBatchSchema = v.object({
  visits: list(v.fallback(v.nullable(visitSchema), null), LIMITS.visitsPerBatch),
})

export const visitReceiptSchema = v.object({
  /** Echoes the request's Idempotency-Key. */
  key: text,
  counted: whole,
  /** Repeats, bots, the owner's pages, visitors who opted out, and visits that could not be read. */
  skipped: whole,
})
export type VisitReceipt = v.InferOutput<typeof visitReceiptSchema>

/** The query of `GET /api/analytics/stats` and `GET /api/analytics/visits`. */
export const visitQuerySchema = v.object({
  from: v.optional(calendarDay),
  to: v.optional(calendarDay),
  limit: v.optional(wholeNumber(1, LIMITS.visitsPerPage), 100),
  /** The `next` of the page before. */
  cursor: v.optional(v.pipe(typedText(), v.regex(/^\d{4}-[\d:.T-]{18}Z.+$/))),
})
export type VisitQuery = v.InferOutput<typeof visitQuerySchema>
