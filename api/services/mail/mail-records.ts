import type { MailFailure } from '#domain/order/inbox.ts'
import type { Letter, OwedMail } from '#domain/order/mail.ts'
import type { StoredMessage, StoredOrder } from '#domain/order/records.ts'
import type { MailOwner } from '../../store/letters.ts'
import type { Stores } from '../../store/stores.ts'
import { type LinkedOrder, linksLetter } from './links-letter.ts'
import { messageLetter } from './message-letters.ts'
import { orderLetter } from './order-letters.ts'
import type { Shop } from './owner-letter.ts'

/** A record that owes e-mails. `box` names its store. */
export type RecordRef = Pick<MailFailure, 'box' | 'id'>

export type MailRecord = StoredOrder | StoredMessage | MailOwner

export interface MailingShop extends Shop {
  /** Oldest first. */
  ordersOf(email: string): LinkedOrder[]
}

/** The words of one of a record's e-mails, as they are now. */
export function letterOf(record: MailRecord, mail: OwedMail, shop: MailingShop): Letter {
  if ('state' in record && mail.kind === 'links') return linksLetter(record, shop.ordersOf(record.email), shop.origin)
  if ('state' in record) return orderLetter(record, mail, shop)
  return 'message' in record ? messageLetter(record, mail, shop) : (mail.letter as Letter)
}

/** Mails are only ever appended, so a position is stable. */
export async function changeMails(
  stores: Stores,
  { box, id }: RecordRef,
  change: (mail: OwedMail, position: number) => OwedMail,
): Promise<void> {
  await stores[box].update(
    id,
    <Item extends MailOwner>(item: Item): Item => ({ ...item, mails: item.mails.map(change) }),
  )
}
