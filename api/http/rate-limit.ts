import type { Context, Middleware } from 'koa'
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { ApiError } from '../errors.ts'

/** A whole venue shares one address: this lets 50 tablets each send 40 orders at once. */
export const WRITES_PER_MINUTE = 2000

/** Takes one of the limiter's points for this client, or refuses with 429. */
export async function spend(ctx: Context, limiter: RateLimiterMemory, key: string, limit: string): Promise<void> {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000))
    ctx.set('Retry-After', String(seconds))
    throw new ApiError(429, 'too_fast', `The limit is ${limit}. Try again in ${seconds} seconds.`)
  })
}

/** Each kind of write has its own allowance, so visits and uploads never use up that of orders. */
export function limitWrites(): Middleware {
  const limiter = new RateLimiterMemory({ points: WRITES_PER_MINUTE, duration: 60 })
  return async (ctx, next) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') {
      const kind = ctx.path.toLowerCase().split('/')[2]
      await spend(ctx, limiter, `${ctx.ip} ${kind}`, `${WRITES_PER_MINUTE} requests a minute from one address`)
    }
    await next()
  }
}
