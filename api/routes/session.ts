import type { Context } from 'koa'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { ApiError } from '../errors.ts'
import { networkOf } from '../http/address.ts'
import type { Handle } from '../http/endpoint-router.ts'
import { BROWSER_COOKIE, knownBrowserOf, refuseOtherSites, SESSION_COOKIE } from '../http/owner-guard.ts'
import { spend } from '../http/rate-limit.ts'
import type { Services } from '../services/services.ts'
import { SESSION_SECONDS } from '../services/sessions/sessions.ts'
import { Turns } from '../services/turns.ts'

const GUESSES = 5
const GUESS_MINUTES = 5
/** The longest that browsers keep a cookie. */
const BROWSER_SECONDS = 400 * 24 * 60 * 60

function setCookie(ctx: Context, name: string, value: string, path: string, seconds: number): void {
  // Behind a proxy that is not trusted, only the browser's own word says that it came over https.
  const secure = ctx.secure || ctx.get('Origin').startsWith('https:') ? '; Secure' : ''
  ctx.append('Set-Cookie', `${name}=${value}; Path=${path}; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure}`)
}

export function sessionRoutes(handle: Handle, { sessions, origin }: Services): void {
  const guesses = new RateLimiterMemory({ points: GUESSES, duration: GUESS_MINUTES * 60 })
  const turns = new Turns()

  async function signIn(ctx: Context, password: string): Promise<{ expiresAt: string; typingKey: string }> {
    const browser = await knownBrowserOf(ctx, sessions)
    const guesser = browser ?? networkOf(ctx.ip)
    // Hashing takes one of the few threads that also write orders, so strangers' passwords go one at a time.
    const token = await turns.take(browser ?? 'strangers', async () => {
      await spend(ctx, guesses, guesser, `${GUESSES} wrong passwords in ${GUESS_MINUTES} minutes`)
      const token = await sessions.open(password)
      if (!token) throw new ApiError(401, 'wrong_password', 'Incorrect password.')
      await guesses.delete(guesser)
      return token
    })
    sessions.end(ctx.cookies.get(SESSION_COOKIE))
    setCookie(ctx, SESSION_COOKIE, token, '/', SESSION_SECONDS)
    setCookie(ctx, BROWSER_COOKIE, await sessions.markBrowser(browser), '/api/owner', BROWSER_SECONDS)
    const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000).toISOString()
    return { expiresAt, typingKey: await sessions.typingKey() }
  }

  function signOut(ctx: Context): undefined {
    sessions.end(ctx.cookies.get(SESSION_COOKIE))
    setCookie(ctx, SESSION_COOKIE, '', '/', 0)
  }

  handle('POST /api/owner/session', ({ ctx, body }) => signIn(ctx, body.password), refuseOtherSites(origin))
  handle('DELETE /api/owner/session', ({ ctx }) => signOut(ctx), refuseOtherSites(origin))
}
