import * as v from 'valibot'
import type { ApiErrorBody } from '#domain/api-error.ts'
import type { InboxPage } from '#domain/inbox.ts'
import type { MessageReceipt } from '#domain/message.ts'
import type { OrderReceipt, WithdrawalReceipt } from '#domain/order.ts'
import type { VisitReceipt } from '#domain/visit.ts'

const whole = v.pipe(v.number(), v.integer())
const key = v.string()

export const errorAnswer: v.GenericSchema<ApiErrorBody> = v.object({
  code: v.string(),
  message: v.string(),
  fields: v.optional(v.record(v.string(), v.string())),
  key: v.optional(key),
})

export const productsAnswer = v.array(
  v.object({ id: whole, name: v.string(), description: v.string(), basePrice: v.number(), unitsPerBox: whole }),
)

export const orderAnswer: v.GenericSchema<OrderReceipt> = v.object({
  id: v.string(),
  key,
  subtotalCents: whole,
  discountCents: whole,
  totalCents: whole,
  linesCents: v.array(whole),
  notices: v.array(v.picklist(['total_changed', 'code_not_valid', 'product_withdrawn'])),
  trackingToken: v.string(),
})

export const withdrawalAnswer: v.GenericSchema<WithdrawalReceipt> = v.object({
  key,
  outcome: v.picklist(['withdrawn', 'too_late']),
})

export const messageAnswer: v.GenericSchema<MessageReceipt> = v.object({ id: v.string(), key })

export const visitAnswer: v.GenericSchema<VisitReceipt> = v.object({ key, counted: whole, skipped: whole })

export const pageAnswer: v.GenericSchema<InboxPage<object>> = v.object({
  items: v.array(v.object({ id: v.string(), key })),
  total: whole,
  next: v.nullable(v.string()),
})
