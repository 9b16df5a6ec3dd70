import { Readable } from 'node:stream'
import type { Handle } from '../http/endpoint-router.ts'
import { erasePersonalData, idsHeldUnder } from '../services/privacy/personal-data.ts'
import { exportPersonalData } from '../services/privacy/personal-export.ts'
import type { Services } from '../services/services.ts'

export function personalDataRoutes(handle: Handle, services: Services): void {
  const { stores } = services
  handle('POST /api/owner/personal-data/search', ({ body }) => ({ ...body, ...idsHeldUnder(stores, body.email) }))
  handle('POST /api/owner/personal-data/erase', ({ body }) => erasePersonalData(stores, body.email))
  handle('POST /api/owner/personal-data/export', ({ ctx, body }) => {
    ctx.attachment('personal-data.json')
    return Readable.from(exportPersonalData(services, body.email), { objectMode: false })
  })
}
