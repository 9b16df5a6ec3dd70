import * as v from 'valibot'
import { NO_ADDRESS } from '#domain/order/delivery.ts'
import { customerSchema, eventDetailsSchema } from '#domain/order/order.ts'
import { changeCartIn, withNewIds } from './cart.ts'
import { thisDevice } from './device.ts'
import { writeDraft } from './drafts.ts'
import type { OrderView } from './outbox/views.ts'

export type PlacedOrder = NonNullable<OrderView['details']>

/** Puts an order's lines in the cart, and its details in that tab's checkout with the delivery address left open. */
export function orderForAnotherVenue(order: PlacedOrder, tab: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold(async (transaction) => {
    await changeCartIn(transaction, ({ lines, code, washing }) => ({
      lines: [...lines, ...withNewIds(order.lines)],
      washing: order.request.washing ?? washing,
      code: order.shown.code ?? code,
    }))
    const details = { ...v.parse(customerSchema, order.request), ...v.parse(eventDetailsSchema, order.request) }
    const draft = { ...details, delivery: NO_ADDRESS, deliveryAddress: '' }
    writeDraft(transaction, 'checkout', draft, { tab, writtenAt: device.now() })
  })
}
