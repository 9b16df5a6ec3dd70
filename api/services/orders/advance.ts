import { type Letter, type MailTopic, type OwedMail, oweMail, withMail } from '#domain/order/mail.ts'
import { canTake, type HistoryEntry, isMoneyStep, type OrderStep, takeStep } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { ApiError } from '../../errors.ts'
import { assertFresh } from '../../store/orders.ts'
import { stepLetter } from '../mail/buyer-letters.ts'

const TOPICS: Partial<Record<OrderStep, MailTopic>> = {
  proforma_sent: 'proforma',
  mockup_sent: 'mockup',
  link_revoked: 'link',
}

/** With the revision that a screen showed, it refuses a stale request before any document is made for it. */
export function assertCanTake(order: StoredOrder, step: OrderStep, shownRevision?: number): void {
  assertFresh(order, shownRevision)
  if (order.erasedAt && !isMoneyStep(step))
    throw new ApiError(409, 'erased', 'The personal data of this order has been erased.')
  if (canTake(order.state, step)) return
  throw new ApiError(409, 'wrong_state', `An order that is ${order.state} cannot take the step ${step}.`)
}

export function owing(
  order: StoredOrder,
  letter: Letter | undefined,
  marks?: Pick<OwedMail, 'isByOwner' | 'topic'>,
): StoredOrder {
  // An order that was taken on the phone may have no address.
  if (!letter?.to) return order
  return { ...order, mails: withMail(order.mails, { ...oweMail(letter, new Date().toISOString()), ...marks }) }
}

/** Takes a step and owes the buyer its e-mail, so that both are stored in one write. */
export function advance(
  order: StoredOrder,
  step: Omit<HistoryEntry, 'at'> & { step: OrderStep },
  origin: string,
): StoredOrder {
  assertCanTake(order, step.step)
  const entry = { at: new Date().toISOString(), ...step, comment: (!order.erasedAt && step.comment) || undefined }
  const moved = takeStep(order, entry)
  return owing(moved, stepLetter(moved, entry, origin), { isByOwner: step.by === 'owner', topic: TOPICS[step.step] })
}
