import type { InboxMessage, InboxOrder } from '#domain/order/inbox.ts'
import type { Box } from '#domain/site/panel-paths.ts'

export type Item = InboxOrder | InboxMessage

export function isOrder(item: Item): item is InboxOrder {
  return 'state' in item
}

export function boxOf(item: Item): Box {
  return isOrder(item) ? 'orders' : 'messages'
}

/** The business that wrote, or else the person. It is empty once their data has been erased. */
export function senderOf(item: Item): string {
  return (isOrder(item) ? item.businessName : 'company' in item && item.company) || item.name
}
