import type { OwedMail } from '#domain/order/mail.ts'
import type { Identity } from '../../store/identity.ts'
import type { DailyLimits } from './daily-limits.ts'
import { letterOf, type MailingShop, type MailRecord } from './mail-records.ts'
import { isFinalRefusal } from './refusals.ts'
import type { MailTransport } from './transport.ts'

const LONGEST_RETRY_MS = 15 * 60 * 1000

/** No retry is ever planned further ahead than the longest. One that is comes from a clock that has been set back. */
export function millisecondsUntil(dueAt: string): number {
  const wait = Date.parse(dueAt) - Date.now()
  return wait > LONGEST_RETRY_MS ? 0 : wait
}

export type Outcome = Pick<OwedMail, 'status' | 'dueAt' | 'attempts' | 'error' | 'sentTo'>

export interface MailSetup {
  shop: MailingShop
  identity: Identity
  transport: MailTransport
  limits: DailyLimits
  /** The wait after a first failure. */
  retryMs: number
}

/** While a reminder waited for the mail server, the buyer may have paid or approved. */
function isOutdatedReminder(record: MailRecord, { topic, queuedAt }: OwedMail): boolean {
  return topic === 'reminder' && 'history' in record && record.history.some(({ at }) => at > queuedAt)
}

/** Makes one attempt at one e-mail of a record, and says what became of it. */
export async function attemptMail(setup: MailSetup, record: MailRecord, position: number): Promise<Outcome> {
  const { shop, identity, transport, limits, retryMs } = setup
  const mail = record.mails[position] as OwedMail
  let { sentTo } = mail
  const outcome = (status: Outcome['status'], error?: string, waitMs = 0): Outcome => {
    return { status, error, sentTo, attempts: mail.attempts + 1, dueAt: new Date(Date.now() + waitMs).toISOString() }
  }
  // It may have gone out between the backup and the loss.
  if (mail.queuedAt < (identity.restored?.at ?? '')) return outcome('held', 'restored')
  if (isOutdatedReminder(record, mail)) return outcome('held')
  try {
    const letter = letterOf(record, mail, shop)
    const limit = transport.hasSmtp && !mail.isByOwner && limits.limitReached(letter.to)
    if (limit) return outcome('held', limit)
    sentTo = transport.addressOf(letter)
    if (!(await transport.canAddress(letter))) return outcome('failed', 'needs_smtputf8')
    return outcome(await transport.deliver(letter, record.id, position))
  } catch (error) {
    const reason = (error as Error).message.slice(0, 300)
    if (isFinalRefusal(error)) return outcome('failed', reason)
    return outcome('waiting', reason, Math.min(LONGEST_RETRY_MS, retryMs * 2 ** mail.attempts))
  }
}
