import * as v from 'valibot'
import { DAY_MS } from './days.ts'
import { calendarDay, email, line, optionalLine, paragraph, wholeNumber } from './fields.ts'
import { LIMITS } from './limits.ts'
import { MAIL_TROUBLES, type OwedMail } from './mail.ts'
import { customerSchema } from './order.ts'
import { ORDER_STATES } from './order-states.ts'
import type { StoredMessage, StoredOrder } from './submission.ts'

const ANSWER_WITHIN_MS = DAY_MS

/** Whatever arrived before this moment and is unanswered is overdue. */
export function overdueBefore(now: Date): string {
  return new Date(now.getTime() - ANSWER_WITHIN_MS).toISOString()
}

export interface InboxFlags {
  isAnswered: boolean
  isOverdue: boolean
  hasFailedMail: boolean
}

export type InboxOrder = StoredOrder & InboxFlags
export type InboxMessage = StoredMessage & InboxFlags

export interface InboxPage<Item> {
  items: Item[]
  /** How many match in all. */
  total: number
  /** The cursor of the next page. */
  next: string | null
}

/** The query of `GET /api/owner/orders` and `GET /api/owner/messages`. */
export const inboxQuerySchema = v.object({
  limit: v.optional(wholeNumber(1, LIMITS.submissionsPerPage), 50),
  cursor: v.optional(line()),
  /** Words that must all appear, in any case or accent. */
  q: optionalLine,
  only: v.optional(v.picklist(['unread', 'unanswered', 'overdue', 'failedMail'])),
  /** The first and last day of placing, in Spain. */
  from: v.optional(calendarDay),
  to: v.optional(calendarDay),
  state: v.optional(v.picklist(ORDER_STATES)),
  /** `eventDate`: events to come, soonest first; then past ones, latest first; then orders with no date. */
  sort: v.optional(v.picklist(['newest', 'eventDate']), 'newest'),
})
export type InboxQuery = v.InferOutput<typeof inboxQuerySchema>

/** The body of `PATCH /api/owner/orders/{id}` and `PATCH /api/owner/messages/{id}`. */
export const marksSchema = v.partial(v.object({ isRead: v.boolean(), isAnswered: v.boolean(), ownerNote: paragraph() }))
export type Marks = v.InferOutput<typeof marksSchema>

/** The body of `PUT /api/owner/orders/{id}/contact`. A field that is left out stays as it is. */
export const orderCorrectionSchema = v.object({
  ...v.partial(customerSchema).entries,
  vatNumber: v.optional(line()),
  revision: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
})
export type OrderCorrection = v.InferOutput<typeof orderCorrectionSchema>

/** The body of `PUT /api/owner/messages/{id}/contact`. */
export const messageCorrectionSchema = v.object({ email })

export interface InboxCounts {
  total: number
  unread: number
  overdue: number
}

/** An e-mail that has not gone out. */
export interface MailFailure extends Omit<OwedMail, 'letter'> {
  /** `letters` are those that belong to no order or message. */
  box: 'orders' | 'messages' | 'letters'
  id: string
  to: string
}

/** The query of `POST /api/owner/mail/retry` and `…/dismiss`. */
export const mailQuerySchema = v.object({ only: v.optional(v.picklist(MAIL_TROUBLES)) })

/** The answer to `GET /api/owner/overview`. */
export interface Overview {
  orders: InboxCounts
  messages: InboxCounts
  mail: {
    /** Without SMTP, e-mails are written to the `mail` folder in the data folder. */
    hasSmtp: boolean
    /** All that have not gone out, of which `heldCount` are held by a daily limit. */
    failedCount: number
    heldCount: number
    /** The newest 50 that failed, and the newest 50 that are held. */
    failures: MailFailure[]
  }
}

/** The answer to `POST /api/owner/rescue`, whose body is the rescue file as it is. */
export interface RescueReport {
  /** In the order of the file. `known` orders had already arrived. */
  orders: (
    | { outcome: 'imported' | 'known'; id: string }
    | { outcome: 'refused'; code: string; fields?: Record<string, string> | undefined }
  )[]
}
