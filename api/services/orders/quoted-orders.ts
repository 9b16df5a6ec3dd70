import * as v from 'valibot'
import { oweMail } from '#domain/order/mail.ts'
import { eventDetailsSchema } from '#domain/order/order.ts'
import { startProgress } from '#domain/order/order-states.ts'
import type { QuotedOrder } from '#domain/order/owner-steps.ts'
import type { StoredMessage, StoredOrder } from '#domain/order/records.ts'
import { totalsOf } from '#domain/pricing/pricing.ts'
import { ApiError } from '../../errors.ts'
import type { Stores } from '../../store/stores.ts'
import { Turns } from '../turns.ts'
import { fingerprintOf } from './idempotency.ts'
import { newOrder } from './new-order.ts'

/** No device's key looks like this, and one message has one: it becomes an order once. */
export const quotedOrderKey = (messageId: string): string => `quote:${messageId}`

/** Turns quote requests into orders with the owner's own quantities and prices. */
export class QuotedOrders {
  readonly #turns = new Turns()

  constructor(private readonly stores: Stores) {}

  orderOf(messageId: string): Promise<StoredOrder | undefined> {
    return this.stores.orders.find('key', quotedOrderKey(messageId))
  }

  create(messageId: string, quoted: QuotedOrder): Promise<StoredOrder> {
    const { orders, messages } = this.stores
    return this.#turns.take(messageId, async () => {
      const message = await messages.get(messageId)
      const order =
        (await this.orderOf(messageId)) ?? (await orders.add((sequence) => this.#build(message, quoted, sequence)))
      if (order.fingerprint !== fingerprintOf(quoted)) {
        throw new ApiError(409, 'already_ordered', `This request has already become order ${order.id}.`)
      }
      await messages.update(messageId, (now) => ({ ...now, answeredAt: now.answeredAt ?? order.receivedAt }))
      return order
    })
  }

  #build({ id: messageId, language }: StoredMessage, quoted: QuotedOrder, sequence: number): StoredOrder {
    const { lines, ...buyer } = quoted
    const details = v.parse(eventDetailsSchema, {})
    const request = {
      ...details,
      ...buyer,
      language,
      items: [],
      discountCode: '',
      reference: messageId,
      placedOffline: false,
    }
    const order = newOrder(this.stores, { key: quotedOrderKey(messageId), sequence, request, now: new Date() })
    return {
      ...order,
      ...totalsOf(
        lines.map(({ amountCents }) => amountCents),
        0,
      ),
      ...startProgress(order.receivedAt, 'owner'),
      fingerprint: fingerprintOf(quoted),
      quote: { messageId, lines: lines.map((line, index) => ({ id: String(index + 1), ...line })) },
      isRead: true,
      mails: [{ ...oweMail('receipt', order.receivedAt), isByOwner: true }],
    }
  }
}
