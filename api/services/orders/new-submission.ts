import { DAY_MS } from '#domain/days.ts'
import { oweMail } from '#domain/order/mail.ts'
import type { Submission } from '#domain/order/records.ts'

/** A device whose clock has been reset claims a date like 1970. No order waits this long. */
const LONGEST_WAIT_MS = 3 * 366 * DAY_MS

type NewSubmission = Pick<Submission, 'placedAt' | 'receivedAt' | 'isRead' | 'ownerNote' | 'mails'>

/** What every order and message starts with. */
export function newSubmission(deviceTime: string | undefined, now: Date): NewSubmission {
  const receivedAt = now.toISOString()
  const waited = now.getTime() - Date.parse(deviceTime ?? receivedAt)
  return {
    placedAt: deviceTime && waited > 0 && waited < LONGEST_WAIT_MS ? deviceTime : receivedAt,
    receivedAt,
    isRead: false,
    ownerNote: '',
    mails: [oweMail('receipt', receivedAt), oweMail('notice', receivedAt)],
  }
}
