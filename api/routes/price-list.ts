import { RateLimiterMemory } from 'rate-limiter-flexible'
import * as v from 'valibot'
import { findValidCode } from '#domain/discounts.ts'
import { line } from '#domain/fields.ts'
import { priceListSchema } from '#domain/price-list.ts'
import { ApiError } from '../errors.ts'
import { networkOf } from '../http/address.ts'
import { spend } from '../http/rate-limit.ts'
import { bodyOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

const WRONG_CODES = { points: 30, duration: 10 * 60 }
const codeSchema = v.object({ code: line(1) })

export function priceListRoutes({ open, owner }: Routers, { stores: { priceList }, config }: Services): void {
  const guesses = config.rateLimit ? new RateLimiterMemory(WRONG_CODES) : undefined

  open.post('/api/discount-codes/check', async (ctx) => {
    const { code } = await bodyOf(ctx, codeSchema)
    if (guesses) await spend(ctx, guesses, networkOf(ctx.ip), `${WRONG_CODES.points} wrong codes in ten minutes`)
    const found = findValidCode(priceList.data.codes, code, new Date())
    if (!found) throw new ApiError(422, 'invalid', 'This discount code is not valid.', { code: 'invalid' })
    // A venue shares one address, so only wrong codes count against it.
    await guesses?.reward(networkOf(ctx.ip))
    ctx.body = { code: found.code, percent: found.percent }
  })

  owner.get('/api/owner/price-list', (ctx) => {
    ctx.body = priceList.data
  })
  owner.put('/api/owner/price-list', async (ctx) => {
    const list = await bodyOf(ctx, priceListSchema)
    ctx.body = await priceList.update(({ revision }) => {
      if (list.revision === revision) return { ...list, revision: revision + 1 }
      throw new ApiError(409, 'stale', 'The price list has changed since it was shown. Load it again.')
    })
  })
}
