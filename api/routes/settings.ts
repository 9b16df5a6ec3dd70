import { type Settings, settingsSchema } from '#domain/settings.ts'
import { bodyOf } from '../http/request.ts'
import { checklistOf } from '../services/checklist.ts'
import type { Services } from '../services/services.ts'
import type { Routers } from './routers.ts'

export function settingsRoutes({ owner }: Routers, { config, stores }: Services): void {
  const settings = (): Settings => ({
    company: stores.company.data,
    checklist: checklistOf(config, stores.company.data, stores.priceList.data),
  })

  owner.get('/api/owner/settings', (ctx) => {
    ctx.body = settings()
  })
  owner.put('/api/owner/settings', async (ctx) => {
    const { company } = await bodyOf(ctx, settingsSchema)
    await stores.company.update(() => company)
    ctx.body = settings()
  })
}
