import type { Context } from 'koa'
import { check } from '#domain/fields.ts'
import { type VisitReceipt, type VisitRequest, visitBatchSchema, visitQuerySchema, visitSchema } from '#domain/visit.ts'
import { addressOf } from '../http/address.ts'
import { bodyOf, keyOf, queryOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

export function analyticsRoutes({ open, owner }: Routers, { visits }: Services): void {
  async function record(ctx: Context, readable: VisitRequest[], sent: number): Promise<VisitReceipt> {
    const key = keyOf(ctx)
    const counted = await visits.record(readable, { ip: addressOf(ctx.ip)?.toString() ?? '', headers: ctx.headers })
    return { key, counted, skipped: sent - counted }
  }

  open.post('/api/analytics/page-visit', async (ctx) => {
    ctx.body = await record(ctx, [await bodyOf(ctx, visitSchema)], 1)
  })
  open.post('/api/analytics/page-visits', async (ctx) => {
    const batch = (await bodyOf(ctx, visitBatchSchema)).visits.map((visit) => check(visitSchema, visit))
    const readable = batch.flatMap((checked) => (checked.ok ? [checked.value] : []))
    ctx.body = await record(ctx, readable, batch.length)
  })

  owner.get('/api/analytics/stats', async (ctx) => {
    ctx.body = await visits.statistics(queryOf(ctx, visitQuerySchema))
  })
  owner.get('/api/analytics/visits', async (ctx) => {
    ctx.body = await visits.page(queryOf(ctx, visitQuerySchema))
  })
}
