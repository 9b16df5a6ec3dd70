import type { RouterContext } from '@koa/router'
import * as v from 'valibot'
import { findProduct, isCup } from '#domain/catalog.ts'
import { language } from '#domain/fields.ts'
import { documentsOf } from '#domain/paperwork.ts'
import type { StoredOrder } from '#domain/submission.ts'
import { notFound } from '../errors.ts'
import { orderOfLink } from '../http/private-link.ts'
import { queryOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import { productionSheetOf } from '../services/workflow/production-sheet.ts'
import { templateOf } from '../services/workflow/templates.ts'
import type { Routers } from './routers.ts'

const languageQuery = v.object({ language })

function sendFile(ctx: RouterContext, bytes: Buffer, filename: string): void {
  // The type follows from the name, which is always the server's own.
  ctx.attachment(filename)
  ctx.body = bytes
}

export function documentRoutes({ open, owner }: Routers, { stores, snapshot }: Services): void {
  async function sendDocument(ctx: RouterContext, order: StoredOrder): Promise<void> {
    const document = documentsOf(order).find(({ sha256 }) => sha256 === ctx.params.sha256)
    const bytes = document && (await stores.documents.read(order.id, document))
    if (!bytes) throw notFound('document')
    sendFile(ctx, bytes, document.filename)
  }

  open.get('/api/products/:name/template.pdf', async (ctx) => {
    const product = findProduct(snapshot().products, String(ctx.params.name))
    if (!product || !isCup(product)) throw notFound('cup')
    const { bytes, filename } = await templateOf(stores.priceList.data, product, queryOf(ctx, languageQuery).language)
    sendFile(ctx, bytes, filename)
  })
  open.get('/api/tracking/documents/:sha256', async (ctx) => sendDocument(ctx, await orderOfLink(ctx, stores.orders)))
  owner.get('/api/owner/orders/:id/documents/:sha256', async (ctx) =>
    sendDocument(ctx, await stores.orders.get(String(ctx.params.id))),
  )
  owner.get('/api/owner/orders/:id/production-sheet.pdf', async (ctx) => {
    const order = await stores.orders.get(String(ctx.params.id))
    sendFile(ctx, await productionSheetOf(stores, order, queryOf(ctx, languageQuery).language), `${order.id}.pdf`)
  })
}
