import type { WithdrawalReceipt } from '#domain/order.ts'
import { type StatesAnswer, statesRequestSchema } from '#domain/order-news.ts'
import { addedArtworkSchema, answerSchema } from '#domain/tracking.ts'
import { orderOfLink } from '../http/private-link.ts'
import { bodyOf, keyOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import { addArtwork, answerMockup, trackedOrderOf } from '../services/workflow/tracking.ts'
import type { Routers } from './routers.ts'

/** What the buyer's private link opens. The token is looked up once the body is in, as it may be revoked meanwhile. */
export function trackingRoutes({ open }: Routers, services: Services): void {
  const { orders } = services.stores

  open.get('/api/tracking', async (ctx) => {
    const order = await orderOfLink(ctx, orders)
    ctx.body = trackedOrderOf(order, services.artwork.arrivalsOf(order))
  })
  open.post('/api/tracking/answers', async (ctx) => {
    const answer = await bodyOf(ctx, answerSchema)
    const { id } = await orderOfLink(ctx, orders)
    ctx.body = await answerMockup(services, id, keyOf(ctx), answer)
  })
  open.post('/api/tracking/artwork', async (ctx) => {
    const key = keyOf(ctx)
    const { file } = await bodyOf(ctx, addedArtworkSchema)
    const { id } = await orderOfLink(ctx, orders)
    await addArtwork(services, id, file)
    ctx.body = { key }
  })
  open.post('/api/tracking/withdrawal', async (ctx) => {
    const key = keyOf(ctx)
    const order = await orderOfLink(ctx, orders)
    ctx.body = { key, outcome: await services.orders.withdraw(order.key) } satisfies WithdrawalReceipt
  })

  // Not under /api/orders, whose allowance of requests is for placing them.
  open.post('/api/order-states', async (ctx) => {
    const key = keyOf(ctx)
    const { orderKeys } = await bodyOf(ctx, statesRequestSchema)
    ctx.body = { key, states: services.orders.statesOf(orderKeys) } satisfies StatesAnswer
  })
}
