import type { RouterContext } from '@koa/router'
import {
  MOCKUP_LIMITS,
  ownerStepSchema,
  quotedOrderSchema,
  sendMockupSchema,
  sendProformaSchema,
} from '#domain/owner-steps.ts'
import type { StoredOrder } from '#domain/submission.ts'
import { ApiError } from '../errors.ts'
import { readBytes } from '../http/body.ts'
import { bodyOf, queryOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import { type MockupRequest, sendMockup } from '../services/workflow/mockups.ts'
import { takeOwnerStep } from '../services/workflow/owner-steps.ts'
import { draftProforma, draftQuerySchema } from '../services/workflow/proforma-draft.ts'
import { previewProforma, sendProforma } from '../services/workflow/proformas.ts'
import { QuotedOrders } from '../services/workflow/quoted-orders.ts'
import { validate } from '../validate.ts'
import type { Routers } from './routers.ts'

const FORM_OVERHEAD_BYTES = 128 * 1024

const idOf = (ctx: RouterContext): string => String(ctx.params.id)

async function mockupRequestOf(ctx: RouterContext): Promise<MockupRequest> {
  const body = await readBytes(ctx, MOCKUP_LIMITS.bytes + FORM_OVERHEAD_BYTES)
  const form = await new Response(body, { headers: { 'Content-Type': ctx.get('Content-Type') } })
    .formData()
    .catch(() => {
      throw new ApiError(400, 'malformed_form', 'The body is not multipart/form-data.')
    })
  const files = form.getAll('files').map(async (file) => new Uint8Array(await new Blob([file]).arrayBuffer()))
  return { ...validate(sendMockupSchema, Object.fromEntries(form)), files: await Promise.all(files) }
}

/** The owner's side of carrying an order to shipment. Each change answers with the order as it now is. */
export function workflowRoutes({ owner }: Routers, services: Services): void {
  const { stores, inbox } = services
  const quotedOrders = new QuotedOrders(stores)
  const orderOf = (ctx: RouterContext): Promise<StoredOrder> => stores.orders.get(idOf(ctx))

  owner.get('/api/owner/orders/:id/proforma-draft', async (ctx) => {
    ctx.body = await draftProforma(stores, await orderOf(ctx), queryOf(ctx, draftQuerySchema))
  })
  owner.post('/api/owner/orders/:id/proforma-preview', async (ctx) => {
    const order = await orderOf(ctx)
    ctx.body = await previewProforma(stores, order, await bodyOf(ctx, sendProformaSchema(order, new Date())))
    ctx.type = 'pdf'
  })
  owner.post('/api/owner/orders/:id/proformas', async (ctx) => {
    const order = await orderOf(ctx)
    const terms = await bodyOf(ctx, sendProformaSchema(order, new Date()))
    ctx.body = inbox.orders.show(await sendProforma(services, order, terms))
  })
  owner.post('/api/owner/orders/:id/mockups', async (ctx) => {
    const request = await mockupRequestOf(ctx)
    ctx.body = inbox.orders.show(await sendMockup(services, await orderOf(ctx), request))
  })
  owner.post('/api/owner/orders/:id/steps', async (ctx) => {
    ctx.body = inbox.orders.show(await takeOwnerStep(services, idOf(ctx), await bodyOf(ctx, ownerStepSchema)))
  })

  owner.get('/api/owner/messages/:id/order', async (ctx) => {
    ctx.body = { id: (await quotedOrders.orderOf(idOf(ctx)))?.id ?? null }
  })
  owner.post('/api/owner/messages/:id/order', async (ctx) => {
    ctx.body = inbox.orders.show(await quotedOrders.create(idOf(ctx), await bodyOf(ctx, quotedOrderSchema)))
    ctx.status = 201
  })
}
