import type { VisitReport } from '#domain/visits/visit.ts'
import { thisDevice } from './device.ts'
import { deliver } from './outbox/deliver.ts'

/** Past this many, the oldest visits are dropped. Nothing else in the outbox ever is. */
export const MAX_WAITING_VISITS = 5000

/** Saves a visit and also sends it at once, in a request that outlives a closing tab. Its id makes it count once. */
export async function queueVisit(visit: VisitReport, device = thisDevice): Promise<void> {
  const { store, link } = device
  const key = `${visit.timestamp}/${visit.id}`
  const saving = store.saveOrHold((transaction) => transaction.put('visits', key, visit))
  const options = { body: visit, key: visit.id, keepalive: true }
  const delivery = link.bulk.isHeld ? undefined : await deliver('POST /api/analytics/page-visit', options, device)
  await saving
  await store.saveOrHold(async (transaction) => {
    const done =
      delivery?.outcome === 'accepted' ? [key] : (await transaction.keys('visits')).slice(0, -MAX_WAITING_VISITS)
    for (const visitKey of done) transaction.delete('visits', visitKey)
  })
}
