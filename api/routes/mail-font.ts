import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Middleware } from 'koa'
import { FONT_PATH } from '../services/mail/layout.ts'

const FILE = '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2'

/** The shop's type at an address that outlasts updates, for a mail program on any origin. */
export const serveMailFont: Middleware = async (ctx, next) => {
  if (ctx.path !== FONT_PATH || ctx.method !== 'GET') return next()
  ctx.set({
    'Access-Control-Allow-Origin': '*',
    'Cross-Origin-Resource-Policy': 'cross-origin',
    'Cache-Control': 'public, max-age=2592000',
  })
  ctx.type = 'font/woff2'
  ctx.body = await readFile(createRequire(import.meta.url).resolve(FILE))
}
