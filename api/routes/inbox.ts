import type { Overview } from '#domain/order/inbox.ts'
import { readJson } from '../http/body.ts'
import type { Handle } from '../http/endpoint-router.ts'
import { correctMessage, correctOrder } from '../services/orders/corrections.ts'
import { remind } from '../services/orders/remind.ts'
import { importRescueFile, RESCUE_FILE_BYTES } from '../services/orders/rescue.ts'
import { resendMissed } from '../services/orders/resend.ts'
import type { Services } from '../services/services.ts'

export function inboxRoutes(handle: Handle, services: Services): void {
  const { inbox, mail, stores } = services

  handle('GET /api/owner/orders', ({ query }) => inbox.orders.list(query))
  handle('GET /api/owner/orders/{id}', ({ params }) => inbox.orders.get(params.id))
  handle('PATCH /api/owner/orders/{id}', ({ params, body }) => inbox.orders.mark(params.id, body))
  handle('POST /api/owner/orders/{id}/reminder', async ({ params }) =>
    inbox.orders.show(await remind(services, params.id)),
  )
  handle('POST /api/owner/orders/{id}/receipt', ({ params, key }) => inbox.orders.resendReceipt(params.id, key))
  handle('POST /api/owner/orders/{id}/resend', async ({ params, body }) =>
    inbox.orders.show(await resendMissed(stores.orders, params.id, body.positions)),
  )
  handle('PUT /api/owner/orders/{id}/contact', async ({ params, body, key }) =>
    inbox.orders.show(await correctOrder(stores.orders, params.id, body, key)),
  )

  handle('GET /api/owner/messages', ({ query }) => inbox.messages.list(query))
  handle('GET /api/owner/messages/{id}', ({ params }) => inbox.messages.get(params.id))
  handle('PATCH /api/owner/messages/{id}', ({ params, body }) => inbox.messages.mark(params.id, body))
  handle('POST /api/owner/messages/{id}/receipt', ({ params, key }) => inbox.messages.resendReceipt(params.id, key))
  handle('PUT /api/owner/messages/{id}/contact', async ({ params, body }) =>
    inbox.messages.show(await correctMessage(stores.messages, params.id, body)),
  )

  const overview = async (): Promise<Overview> => ({
    orders: inbox.orders.counts(),
    messages: inbox.messages.counts(),
    mail: await mail.report(),
  })
  handle('GET /api/owner/overview', overview)
  handle('POST /api/owner/mail/retry', ({ query }) => mail.retry(query.only).then(overview))
  handle('POST /api/owner/mail/dismiss', ({ query }) => mail.dismiss(query.only).then(overview))

  handle('POST /api/owner/rescue', async ({ ctx }) =>
    importRescueFile(services, await readJson(ctx, RESCUE_FILE_BYTES)),
  )
}
