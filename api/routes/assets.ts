import type { Stats } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { extname } from 'node:path'
import { send } from '@koa/send'
import type { Middleware } from 'koa'
import { clientHas } from '../http/cached-body.ts'

/** A file's policy counts only where it runs as a worker or is opened, so it needs none of a page's long hashes. */
const FILE_POLICY = "default-src 'self'; img-src 'self' blob: data:"

/** A file that never changes is never asked about again, and is no page. A first visit fetches 150 of them. */
const OF_NO_USE_WHEN_HASHED = ['ETag', 'Last-Modified', 'Referrer-Policy', 'X-Frame-Options']

const isClientError = (error: unknown): boolean => Number((error as { status?: number }).status) < 500

/** The built app's files. Those under `assets` have a hash in their name and never change. */
export function serveAssets(root: string): Middleware {
  return async (ctx, next) => {
    if (!extname(ctx.path)) return next()
    const isHashed = ctx.path.startsWith('/assets/')
    const setHeaders = (response: ServerResponse, _path: string, { size, mtimeMs, ino }: Stats): void => {
      response.setHeader('Cache-Control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache')
      if (extname(ctx.path) !== '.html') response.setHeader('Content-Security-Policy', FILE_POLICY)
      response.setHeader('ETag', `W/"${[size, Math.round(mtimeMs), ino].map((part) => part.toString(36)).join('-')}"`)
    }
    const sent = await send(ctx, ctx.path, { root, setHeaders }).catch((error) => {
      if (!isClientError(error)) throw error
    })
    if (!sent) return isHashed ? undefined : next()
    if (isHashed) for (const name of OF_NO_USE_WHEN_HASHED) ctx.remove(name)
    else if (clientHas(ctx, ctx.response.get('ETag'))) ctx.status = 304
  }
}
