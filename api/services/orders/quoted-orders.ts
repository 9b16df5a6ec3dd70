import * as v from 'valibot'
import type { Language } from '#domain/language.ts'
import { type OwnerOrder, ownerOrderSchema } from '#domain/order/owner-order.ts'
import type { QuotedOrder } from '#domain/order/owner-steps.ts'

/** No device's key looks like this, and one message has one: it becomes an order once. */
export const quotedOrderKey = (messageId: string): string => `quote:${messageId}`

/** The first release made an order of a message with written lines alone. */
export function asOwnerOrder({ lines, ...buyer }: QuotedOrder, messageId: string, language: Language): OwnerOrder {
  return v.parse(ownerOrderSchema, { ...buyer, messageId, language, rows: [], charges: lines })
}
