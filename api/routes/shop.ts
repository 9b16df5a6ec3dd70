import type { Snapshot } from '#domain/snapshot.ts'
import { cacheBody, sendCached } from '../http/cached-body.ts'
import { memoise } from '../memoise.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

export function shopRoutes({ open }: Routers, { snapshot, stores }: Services): void {
  const shopBody = memoise((shop: Snapshot) => cacheBody('json', JSON.stringify(shop)))
  const productsBody = memoise(({ products }: Snapshot) => {
    const priced = products.map((product) => ({ ...product, basePrice: product.boxPriceMills / 1000 }))
    return cacheBody('json', JSON.stringify(priced))
  })

  open.get('/api/health', (ctx) => {
    ctx.body = { status: 'ok', epoch: stores.identity.epoch }
  })
  open.get('/api/products', async (ctx) => sendCached(ctx, await productsBody(snapshot())))
  open.get('/api/shop', async (ctx) => sendCached(ctx, await shopBody(snapshot())))
}
