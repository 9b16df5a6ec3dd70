import type { Handle } from '../http/endpoint-router.ts'
import { changeDesign, designsOf } from '../services/artwork/designs.ts'
import type { Services } from '../services/services.ts'

export function designRoutes(handle: Handle, services: Services): void {
  const { stores, inbox } = services

  handle('GET /api/owner/orders/{id}/designs', async ({ params }) =>
    designsOf(stores, await stores.orders.get(params.id)),
  )
  handle('PUT /api/owner/orders/{id}/designs', async ({ params, body }) =>
    inbox.orders.show(await changeDesign(services, params.id, body)),
  )
}
