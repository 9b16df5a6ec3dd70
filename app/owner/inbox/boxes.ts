import type { InboxMessage, InboxOrder, Marks } from '#domain/order/inbox.ts'
import { ownerRequest } from '../session/owner-session.ts'

export type Box = 'orders' | 'messages'
export type Item = InboxOrder | InboxMessage

export function isOrder(item: Item): item is InboxOrder {
  return 'items' in item
}

export function pathOf(item: Item): string {
  return `/api/owner/${isOrder(item) ? 'orders' : 'messages'}/${item.id}`
}

/** The business that wrote, or else the person. It is empty once their data has been erased. */
export function senderOf(item: Item): string {
  return (isOrder(item) ? item.businessName : 'company' in item && item.company) || item.name
}

export function mark(item: Item, marks: Marks): Promise<Item> {
  return ownerRequest(pathOf(item), { method: 'PATCH', body: marks })
}
