import { Readable } from 'node:stream'
import { personSchema } from '#domain/owner-steps.ts'
import { bodyOf } from '../http/request.ts'
import type { Services } from '../services/services.ts'
import { erasePersonalData, idsHeldUnder } from '../services/workflow/personal-data.ts'
import { exportPersonalData } from '../services/workflow/personal-export.ts'
import type { Routers } from './routers.ts'

export function personalDataRoutes({ owner }: Routers, services: Services): void {
  owner.post('/api/owner/personal-data/search', async (ctx) => {
    const { email } = await bodyOf(ctx, personSchema)
    ctx.body = { email, ...idsHeldUnder(services.stores, email) }
  })
  owner.post('/api/owner/personal-data/export', async (ctx) => {
    const { email } = await bodyOf(ctx, personSchema)
    ctx.attachment('personal-data.json')
    ctx.body = Readable.from(exportPersonalData(services, email), { objectMode: false })
  })
  owner.post('/api/owner/personal-data/erase', async (ctx) => {
    const { email } = await bodyOf(ctx, personSchema)
    ctx.body = await erasePersonalData(services.stores, email)
  })
}
