import { dismissed } from '#domain/mail.ts'
import { canTake, takeStep } from '#domain/order-states.ts'
import type { StoredMessage, StoredOrder, Submission } from '#domain/submission.ts'

/** Empties every text but those named, so that a field which is added later is erased unless someone decides otherwise. */
function blanked<Item extends Submission>(item: Item, alsoKept: string[]): Item {
  // The key and the fingerprint stay, so that a replay finds its record and stores nothing.
  const kept = ['id', 'key', 'fingerprint', 'language', 'placedAt', 'receivedAt', ...alsoKept]
  const fields = Object.entries(item).map(([name, value]) => [
    name,
    typeof value === 'string' && !kept.includes(name) ? '' : value,
  ])
  return {
    ...(Object.fromEntries(fields) as Item),
    isRead: true,
    answeredAt: item.answeredAt ?? item.receivedAt,
    typed: undefined,
    mails: item.mails.map((mail) => ({ ...dismissed(mail), letter: undefined })),
  }
}

export function erasedMessage(message: StoredMessage): StoredMessage {
  return blanked(message, ['kind', 'topic'])
}

/** Money or goods changed hands, so the accounts need its pro-formas. */
const isInTheAccounts = (order: StoredOrder): boolean => order.payment !== undefined || order.state === 'shipped'

export function erasedOrder(order: StoredOrder, at: string): StoredOrder {
  const erased: StoredOrder = {
    ...blanked(order, ['state', 'countryCode', 'discountCode']),
    country: order.countryCode ?? '',
    items: order.items.map(({ artwork: _artwork, ...line }) => line),
    history: order.history.map(({ comment: _comment, ...entry }) => entry),
    proformas: isInTheAccounts(order) ? order.proformas : undefined,
    mockups: undefined,
    answers: undefined,
    addedArtwork: undefined,
    erasedAt: at,
  }
  const closed = canTake(order.state, 'cancelled') ? takeStep(erased, { at, step: 'cancelled', by: 'owner' }) : erased
  return takeStep(closed, { at, step: 'erased', by: 'owner' })
}
