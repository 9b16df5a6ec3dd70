import type { Device } from '../device.ts'
import { having } from '../storage/entry-queries.ts'
import { isSame } from '../storage/merging.ts'
import type { Transaction } from '../storage/rows.ts'
import { type Delivery, deliverTo, type Verdict } from './deliver.ts'
import { type Entry, isToSend, putEntry } from './entry.ts'
import type { Parcel } from './round.ts'

const URGENCY: Entry['kind'][] = ['order', 'withdrawal', 'request', 'message']

export async function deliverEntry({ path, body, key, token }: Entry, device: Device): Promise<Delivery> {
  function countInFlight(change: number): void {
    device.link.requestsInFlight += change
    device.link.changes.notify()
  }
  countInFlight(1)
  return deliverTo(path, { method: 'POST', body, key, token }, device).finally(() => countInFlight(-1))
}

export async function recordDelivery(
  transaction: Transaction,
  entry: Entry,
  verdict: Verdict,
  device: Device,
): Promise<Entry> {
  const answer =
    verdict.outcome === 'accepted'
      ? { state: 'sent', receipt: verdict.receipt, epoch: verdict.epoch, sentAt: device.now(), refusal: undefined }
      : { state: 'refused', refusal: verdict.refusal }
  // The entry may have been withdrawn or forgotten while the request was on its way.
  const current = await transaction.get('entries', entry.key)
  const answered = { ...(current ?? entry), ...answer } as Entry
  if (!current) return answered
  // Another try at the same cart has arrived meanwhile, and taken its place.
  if (!isSame(current.body, entry.body)) return current
  putEntry(transaction, answered)
  if (answered.kind === 'withdrawal') {
    const order = await transaction.get('entries', answered.body.orderKey)
    if (order?.kind === 'order') putEntry(transaction, { ...order, withdrawal: answered.receipt?.outcome })
  }
  return answered
}

export async function entryParcels(device: Device): Promise<Parcel[]> {
  const waiting = (await device.store.entries(having('state', 'waiting')))
    .filter(isToSend)
    .sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind) || a.createdAt - b.createdAt)
  const isNextOfItsPage = (entry: Entry): boolean =>
    !entry.token || waiting.find(({ token }) => token === entry.token) === entry
  return waiting.filter(isNextOfItsPage).map((entry) => ({
    key: entry.key,
    async send() {
      const delivery = await deliverEntry(entry, device)
      if (delivery.outcome === 'failed') return delivery
      await device.store.saveOrHold((transaction) => recordDelivery(transaction, entry, delivery, device))
      return undefined
    },
  }))
}
