import { LIMITS } from '#domain/limits.ts'
import type { VisitReport } from '#domain/visits/visit.ts'
import type { Device } from '../device.ts'
import { newKey } from '../new-key.ts'
import { deliver, type Failure } from './deliver.ts'
import type { Parcel } from './round.ts'

function fitsOneRequest(visits: VisitReport[]): boolean {
  return visits.length <= 1 || new Blob([JSON.stringify({ visits })]).size <= LIMITS.bodyBytes
}

async function sendBatch(keys: string[], device: Device): Promise<Failure | undefined> {
  const found = await Promise.all(keys.map((key) => device.store.get('visits', key)))
  const visits = found.filter((visit) => visit !== undefined)
  if (!fitsOneRequest(visits)) return sendBatch(keys.slice(0, keys.length / 2), device)
  const delivery = await deliver('POST /api/analytics/page-visits', { body: { visits }, key: newKey() }, device)
  if (delivery.outcome === 'failed') return delivery
  await device.store.saveOrHold((transaction) => {
    for (const key of keys) transaction.delete('visits', key)
  })
  return undefined
}

export async function visitParcels(device: Device): Promise<Parcel[]> {
  const keys = (await device.store.keys('visits')).slice(0, LIMITS.visitsPerBatch)
  return keys.length === 0 ? [] : [{ key: 'visits', send: () => sendBatch(keys, device) }]
}
