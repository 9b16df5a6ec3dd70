import { type BilledOrder, isProformaOutdated } from '../billing/revision.ts'
import { isDelivered, isForOwner, type OwedMail } from './mail.ts'
import type { StoredOrder } from './records.ts'

type Mailed = BilledOrder & Pick<StoredOrder, 'mails' | 'email'>

/** A reminder is written afresh, and every e-mail carries the present link. */
const isNews = (mail: OwedMail): boolean =>
  mail.letter !== undefined && !isForOwner(mail) && mail.topic !== 'reminder' && !mail.isReplaced

function stillMatters(mail: OwedMail, later: OwedMail[], order: Mailed): boolean {
  const { state } = order
  if (later.some(({ topic }) => topic && topic === mail.topic)) return false
  if (mail.topic === 'proforma') return state !== 'cancelled' && !isProformaOutdated(order)
  if (mail.topic === 'mockup') return state === 'mockup_sent'
  // Of what the old address was told of the order's progress, only the last is still true.
  return mail.status === 'failed' || !later.some(({ topic, sentTo }) => !topic || sentTo === mail.sentTo)
}

/** The positions of the letters that bounced or went to an earlier address, and that the buyer should still get. */
export function missedMails(order: Mailed): number[] {
  return order.mails.flatMap((mail, position) => {
    const wentAstray = isDelivered(mail) && mail.sentTo !== undefined && mail.sentTo !== order.email
    const isMissed = isNews(mail) && (mail.status === 'failed' || wentAstray)
    return isMissed && stillMatters(mail, order.mails.slice(position + 1).filter(isNews), order) ? [position] : []
  })
}
