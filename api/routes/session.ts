import type { Context } from 'koa'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { signInSchema } from '#domain/settings.ts'
import { ApiError } from '../errors.ts'
import { refuseOtherSites, SESSION_COOKIE } from '../http/owner-guard.ts'
import { spend } from '../http/rate-limit.ts'
import { bodyOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import { SESSION_SECONDS } from '../services/sessions.ts'
import { Turns } from '../services/turns.ts'
import type { Routers } from './routers.ts'

const GUESSES = 5
const GUESS_MINUTES = 5

export function sessionRoutes({ open }: Routers, { sessions, origin }: Services): void {
  const guesses = new RateLimiterMemory({ points: GUESSES, duration: GUESS_MINUTES * 60 })
  const turns = new Turns()

  function setCookie(ctx: Context, token: string, seconds: number): void {
    // Behind a proxy that is not trusted, only the browser's own word says that it came over https.
    const secure = ctx.secure || ctx.get('Origin').startsWith('https:') ? '; Secure' : ''
    ctx.set('Set-Cookie', `${SESSION_COOKIE}=${token}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure}`)
  }

  open.post('/api/owner/session', refuseOtherSites(origin), async (ctx) => {
    const { password } = await bodyOf(ctx, signInSchema)
    const token = await turns.take(ctx.ip, async () => {
      await spend(ctx, guesses, ctx.ip, `${GUESSES} wrong passwords in ${GUESS_MINUTES} minutes`)
      const token = await sessions.open(password)
      if (!token) throw new ApiError(401, 'wrong_password', 'Incorrect password.')
      await guesses.delete(ctx.ip)
      return token
    })
    sessions.end(ctx.cookies.get(SESSION_COOKIE))
    setCookie(ctx, token, SESSION_SECONDS)
    ctx.body = { expiresAt: new Date(Date.now() + SESSION_SECONDS * 1000).toISOString() }
  })

  open.delete('/api/owner/session', refuseOtherSites(origin), (ctx) => {
    sessions.end(ctx.cookies.get(SESSION_COOKIE))
    setCookie(ctx, '', 0)
    ctx.status = 204
  })
}
