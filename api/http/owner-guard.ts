import type { Context, Middleware } from 'koa'
import { ApiError } from '../errors.ts'
import type { Sessions } from '../services/sessions/sessions.ts'

export const SESSION_COOKIE = 'bullcup_session'
export const BROWSER_COOKIE = 'bullcup_browser'

/** Names a browser on which the owner has signed in. Its limits are its own, whoever else shares its address. */
export async function knownBrowserOf(ctx: Context, sessions: Sessions): Promise<string | undefined> {
  const mark = ctx.cookies.get(BROWSER_COOKIE)
  return mark ? sessions.browserOf(mark) : undefined
}

/** Browsers say where a request comes from. Other clients say nothing, and carry no cookie unasked. */
function isFromAnotherSite(ctx: Context, origin: string): boolean {
  const site = ctx.get('Sec-Fetch-Site')
  if (site) return site !== 'same-origin' && site !== 'none'
  const from = ctx.get('Origin')
  return from !== '' && from !== origin && from.replace(/^https?:\/\//, '') !== ctx.host
}

export function refuseOtherSites(origin: string): Middleware {
  return (ctx, next) => {
    if (!isFromAnotherSite(ctx, origin)) return next()
    throw new ApiError(403, 'cross_site', 'The owner’s routes take no requests from other sites.')
  }
}

export function requireOwner(sessions: Sessions): Middleware {
  return async (ctx, next) => {
    if (!(await sessions.isOpen(ctx.cookies.get(SESSION_COOKIE)))) {
      throw new ApiError(401, 'not_signed_in', 'Sign in first.')
    }
    await next()
  }
}
