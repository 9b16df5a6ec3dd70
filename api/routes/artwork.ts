import * as v from 'valibot'
import { MAX_PIECE_BYTES, type UploadReceipt } from '#domain/delivery.ts'
import { wholeNumber } from '#domain/fields.ts'
import { LIMITS } from '#domain/limits.ts'
import { readBytes } from '../http/body.ts'
import { orderOfUpload } from '../http/private-link.ts'
import { keyOf, queryOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

const pieceQuerySchema = v.object({ offset: v.optional(wholeNumber(0, LIMITS.artworkBytes), 0) })

export function artworkRoutes({ open, owner }: Routers, { artwork, stores }: Services): void {
  open.put('/api/artwork/:sha256', async (ctx) => {
    const key = keyOf(ctx)
    const { offset } = queryOf(ctx, pieceQuerySchema)
    const piece = await readBytes(ctx, MAX_PIECE_BYTES)
    const sha256 = String(ctx.params.sha256)
    const order = await orderOfUpload(ctx, stores.orders, sha256)
    const receivedBytes = await artwork.receive(order, sha256, offset, piece)
    ctx.body = { key, receivedBytes } satisfies UploadReceipt
  })

  owner.get('/api/owner/orders/:id/artwork', async (ctx) => {
    ctx.body = { files: artwork.arrivalsOf(await stores.orders.get(String(ctx.params.id))) }
  })

  owner.get('/api/owner/orders/:id/artwork/:sha256', async (ctx) => {
    const order = await stores.orders.get(String(ctx.params.id))
    const { name, type, bytes } = await artwork.original(order, String(ctx.params.sha256))
    // An SVG can carry scripts. It is only ever downloaded, and would be sandboxed if a browser did show it.
    ctx.attachment(name)
    ctx.set('Content-Security-Policy', "default-src 'none'; sandbox")
    ctx.set('Content-Type', type)
    ctx.body = bytes
  })

  owner.get('/api/owner/artwork-usage', async (ctx) => {
    ctx.body = await artwork.usage()
  })
}
