import type { Context } from 'koa'
import type { StoredOrder } from '#domain/submission.ts'
import { ApiError } from '../errors.ts'
import type { OrderStore } from '../store/orders.ts'

/** The order whose tracking token the request bears. */
export async function orderOfLink(ctx: Context, orders: OrderStore): Promise<StoredOrder> {
  const order = await orders.find('trackingToken', ctx.get('Authorization').replace(/^Bearer\s+/i, ''))
  if (!order) throw new ApiError(404, 'link_not_valid', 'This link does not open any order.')
  return order
}
