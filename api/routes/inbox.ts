import type { RouterContext } from '@koa/router'
import {
  inboxQuerySchema,
  mailQuerySchema,
  marksSchema,
  messageCorrectionSchema,
  type Overview,
  orderCorrectionSchema,
} from '#domain/inbox.ts'
import { readJson } from '../http/body.ts'
import { bodyOf, queryOf } from '../http/request.ts'
import { correctMessage, correctOrder } from '../services/corrections.ts'
import { importRescueFile, RESCUE_FILE_BYTES } from '../services/rescue.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

const idOf = (ctx: RouterContext): string => String(ctx.params.id)

export function inboxRoutes({ owner }: Routers, { inbox, mail, orders, stores }: Services): void {
  for (const [name, box] of Object.entries(inbox)) {
    owner.get(`/api/owner/${name}`, async (ctx) => {
      ctx.body = await box.list(queryOf(ctx, inboxQuerySchema))
    })
    owner.get(`/api/owner/${name}/:id`, async (ctx) => {
      ctx.body = await box.get(idOf(ctx))
    })
    owner.patch(`/api/owner/${name}/:id`, async (ctx) => {
      ctx.body = await box.mark(idOf(ctx), await bodyOf(ctx, marksSchema))
    })
    owner.post(`/api/owner/${name}/:id/receipt`, async (ctx) => {
      ctx.body = await box.resendReceipt(idOf(ctx))
    })
  }

  owner.put('/api/owner/orders/:id/contact', async (ctx) => {
    const order = await correctOrder(stores.orders, idOf(ctx), await bodyOf(ctx, orderCorrectionSchema))
    ctx.body = inbox.orders.show(order)
  })
  owner.put('/api/owner/messages/:id/contact', async (ctx) => {
    const message = await correctMessage(stores.messages, idOf(ctx), await bodyOf(ctx, messageCorrectionSchema))
    ctx.body = inbox.messages.show(message)
  })

  const overview = async (): Promise<Overview> => ({
    orders: inbox.orders.counts(),
    messages: inbox.messages.counts(),
    mail: await mail.report(),
  })
  owner.get('/api/owner/overview', async (ctx) => {
    ctx.body = await overview()
  })
  owner.post('/api/owner/mail/retry', async (ctx) => {
    await mail.retry(queryOf(ctx, mailQuerySchema).only)
    ctx.body = await overview()
  })
  owner.post('/api/owner/mail/dismiss', async (ctx) => {
    await mail.dismiss(queryOf(ctx, mailQuerySchema).only)
    ctx.body = await overview()
  })
  owner.post('/api/owner/rescue', async (ctx) => {
    ctx.body = await importRescueFile(orders, await readJson(ctx, RESCUE_FILE_BYTES), stores.identity.rescueKeys)
  })
}
