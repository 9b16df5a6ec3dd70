import { access } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Middleware } from 'koa'
import type { SiteRenderer, Snapshot } from '#domain/site/snapshot.ts'
import { OperatorError } from '../errors.ts'
import { type CachedBody, cacheBody, sendCached } from '../http/cached-body.ts'
import { memoise } from '../memoise.ts'
import { serveAssets } from './assets.ts'

/** Room for every real page. Unknown paths push out only what was used longest ago. */
const CACHED_PAGES = 200

export interface Site {
  renderer: SiteRenderer
  clientDir: string
}

export async function loadSite(buildDir: string): Promise<Site> {
  const path = join(buildDir, 'prerender', 'render.js')
  await access(path).catch(() => {
    throw new OperatorError(`${path} is missing. Run "npm run build" first.`)
  })
  const renderer: SiteRenderer = await import(/* @vite-ignore */ pathToFileURL(path).href)
  return { renderer, clientDir: join(buildDir, 'client') }
}

async function render(renderer: SiteRenderer, path: string, snapshot: Snapshot): Promise<CachedBody> {
  if (path === '/sitemap.xml') return cacheBody('xml', renderer.renderSitemap(snapshot))
  if (path === '/robots.txt') return cacheBody('text', renderer.renderRobots(snapshot))
  const { status, html } = await renderer.renderPage(path, snapshot)
  return cacheBody('html', html, status)
}

/** Serves the app's files, and renders each page once for each snapshot. */
export function serveSite({ renderer, clientDir }: Site, currentSnapshot: () => Snapshot): Middleware {
  const assets = serveAssets(clientDir)
  const cacheFor = memoise((_snapshot: Snapshot) => new Map<string, Promise<CachedBody>>())

  function pageAt(path: string): Promise<CachedBody> {
    const snapshot = currentSnapshot()
    const cache = cacheFor(snapshot)
    const page = cache.get(path) ?? render(renderer, path, snapshot)
    cache.delete(path)
    cache.set(path, page)
    if (cache.size > CACHED_PAGES) cache.delete(cache.keys().next().value as string)
    page.catch(() => cache.delete(path))
    return page
  }

  return async (ctx) => {
    if (ctx.method !== 'GET' && ctx.method !== 'HEAD') {
      ctx.set('Allow', 'GET, HEAD')
      ctx.status = 405
      return
    }
    // On files too: the offline shell is one.
    ctx.set('Content-Security-Policy', renderer.contentSecurityPolicy)
    await assets(ctx, async () => sendCached(ctx, await pageAt(ctx.path)))
  }
}
