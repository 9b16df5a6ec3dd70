import type { Context } from 'koa'
import { findProduct, isCup } from '#domain/catalog/catalog.ts'
import { documentsOf } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { notFound } from '../errors.ts'
import type { Handle } from '../http/endpoint-router.ts'
import { orderOfLink } from '../http/private-link.ts'
import { filmFilename } from '../services/films/film-plan.ts'
import { filmOf } from '../services/films/films.ts'
import { productionSheetOf } from '../services/orders/production-sheet.ts'
import { templateOf } from '../services/proformas/templates.ts'
import type { Services } from '../services/services.ts'

function asDownload(ctx: Context, bytes: Buffer, filename: string): Buffer {
  // The type follows from the name, which is always the server's own.
  ctx.attachment(filename)
  return bytes
}

export function documentRoutes(handle: Handle, { stores, snapshot }: Services): void {
  async function readDocument(ctx: Context, order: StoredOrder, wanted: string): Promise<Buffer> {
    const document = documentsOf(order).find(({ sha256 }) => sha256 === wanted)
    const bytes = document && (await stores.documents.read(order.id, document))
    if (!bytes) throw notFound('document')
    return asDownload(ctx, bytes, document.filename)
  }

  handle('GET /api/products/{name}/template.pdf', async ({ ctx, params, query }) => {
    const product = findProduct(snapshot().products, params.name)
    if (!product || !isCup(product)) throw notFound('cup')
    const { bytes, filename } = await templateOf(stores.priceList.data, product, query.language)
    return asDownload(ctx, bytes, filename)
  })
  handle('GET /api/tracking/documents/{sha256}', async ({ ctx, params }) =>
    readDocument(ctx, await orderOfLink(ctx, stores.orders), params.sha256),
  )
  handle('GET /api/owner/orders/{id}/documents/{sha256}', async ({ ctx, params }) =>
    readDocument(ctx, await stores.orders.get(params.id), params.sha256),
  )
  handle('GET /api/owner/orders/{id}/film.pdf', async ({ ctx, params, query }) => {
    const order = await stores.orders.get(params.id)
    return asDownload(ctx, await filmOf(stores, order, query), filmFilename(order))
  })
  handle('GET /api/owner/orders/{id}/production-sheet.pdf', async ({ ctx, params, query }) => {
    const order = await stores.orders.get(params.id)
    return asDownload(ctx, await productionSheetOf(stores, order, query.language), `${order.id}.pdf`)
  })
}
