import type { Context } from 'koa'
import type { VisitReceipt, VisitRequest } from '#domain/visits/visit.ts'
import { addressOf } from '../http/address.ts'
import type { Handle } from '../http/endpoint-router.ts'
import type { Services } from '../services/services.ts'

export function analyticsRoutes(handle: Handle, { visits }: Services): void {
  async function record(ctx: Context, key: string, sent: (VisitRequest | null)[]): Promise<VisitReceipt> {
    const readable = sent.filter((visit) => visit !== null)
    const counted = await visits.record(readable, { ip: addressOf(ctx.ip)?.toString() ?? '', headers: ctx.headers })
    return { key, counted, skipped: sent.length - counted }
  }

  handle('POST /api/analytics/page-visit', ({ ctx, key, body }) => record(ctx, key, [body]))
  handle('POST /api/analytics/page-visits', ({ ctx, key, body }) => record(ctx, key, body.visits))
  handle('GET /api/analytics/stats', ({ query }) => visits.statistics(query))
  handle('GET /api/analytics/visits', ({ query }) => visits.page(query))
}
