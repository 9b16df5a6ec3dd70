import { type MessageReceipt, messageSchema } from '#domain/message.ts'
import { type OrderReceipt, orderRequestSchema, type WithdrawalReceipt, withdrawalSchema } from '#domain/order.ts'
import { bodyOf, keyOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

export function submissionRoutes({ open }: Routers, { orders, messages }: Services): void {
  open.post('/api/orders', async (ctx) => {
    const key = keyOf(ctx)
    const { receipt } = await orders.place(key.toLowerCase(), await bodyOf(ctx, orderRequestSchema))
    ctx.status = 201
    ctx.body = { ...receipt, key } satisfies OrderReceipt
  })

  open.post('/api/orders/withdrawals', async (ctx) => {
    const key = keyOf(ctx)
    const { orderKey } = await bodyOf(ctx, withdrawalSchema)
    ctx.body = { key, outcome: await orders.withdraw(orderKey) } satisfies WithdrawalReceipt
    ctx.status = 201
  })

  open.post('/api/contact', async (ctx) => {
    const key = keyOf(ctx)
    const { id } = await messages.receive(key.toLowerCase(), await bodyOf(ctx, messageSchema))
    ctx.status = 201
    ctx.body = { id, key } satisfies MessageReceipt
  })
}
