import type { Middleware } from 'koa'
import type { Logger } from 'pino'

/** Logs each call by its route's pattern. An address, a path or a query could name a person. */
export function logRequests(log: Logger): Middleware {
  return async (ctx, next) => {
    const start = performance.now()
    await next()
    const route = ctx._matchedRoute
    if (route) log.info({ method: ctx.method, route, status: ctx.status, ms: Math.round(performance.now() - start) })
  }
}
