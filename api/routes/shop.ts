import type { Snapshot } from '#domain/snapshot.ts'
import { cacheBody, sendCached } from '../http/cached-body.ts'
import { memoise } from '../memoise.ts'
import { describeApi } from '../openapi/describe-api.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

export function shopRoutes({ open }: Routers, { snapshot, stores, origin }: Services): void {
  // The key is long, so pages do not embed it.
  const rescueKey = stores.identity.rescueKeys[0]?.public
  const shopBody = memoise((shop: Snapshot) => cacheBody('json', JSON.stringify({ ...shop, rescueKey })))
  const productsBody = memoise(({ products }: Snapshot) => {
    const priced = products.map((product) => ({ ...product, basePrice: product.boxPriceMills / 1000 }))
    return cacheBody('json', JSON.stringify(priced))
  })
  const description = memoise(() => cacheBody('json', JSON.stringify(describeApi(origin), null, 2)))

  open.get('/api/health', (ctx) => {
    ctx.body = { status: 'ok', epoch: stores.identity.epoch }
  })
  open.get('/api/products', async (ctx) => sendCached(ctx, await productsBody(snapshot())))
  open.get('/api/shop', async (ctx) => sendCached(ctx, await shopBody(snapshot())))
  open.get('/api/openapi.json', async (ctx) => sendCached(ctx, await description()))
}
