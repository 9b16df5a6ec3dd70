import { isForOwner, type OwedMail } from '#domain/order/mail.ts'
import { takeStep } from '#domain/order/order-states.ts'
import type { StoredOrder, Submission } from '#domain/order/records.ts'
import { newTrackingToken } from './new-order.ts'

/** Earlier releases did not note where an e-mail went. It is noted now, before that address is gone. */
export function addressedMails({ mails, email }: Submission): OwedMail[] {
  return mails.map((mail) =>
    mail.attempts > 0 && !isForOwner(mail) ? { ...mail, sentTo: mail.sentTo ?? email } : mail,
  )
}

/** A changed e-mail address ends the private link, which the old mailbox may hold. */
export function readdressed(before: StoredOrder, changed: StoredOrder): StoredOrder {
  if (!before.email || changed.email === before.email) return changed
  const mails = addressedMails({ ...changed, email: before.email })
  const step = { at: new Date().toISOString(), step: 'link_revoked', by: 'owner' } as const
  return takeStep({ ...changed, mails, trackingToken: newTrackingToken() }, step)
}
