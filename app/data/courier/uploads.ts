import { MAX_PIECE_BYTES, type UploadReceipt } from '#domain/delivery.ts'
import type { Device } from '../device.ts'
import { newKey } from '../new-key.ts'
import { changeEntry, type Entry, type Upload, uploadsToSend } from '../outbox/entry.ts'
import { deliver, type Failure } from './deliver.ts'
import type { Parcel } from './round.ts'

/** Pieces start small, so that a weak link gets some through, and double while they arrive quickly. */
const FIRST_PIECE_BYTES = 64 * 1024
const QUICK_MS = 2000

async function sendFile(entry: Entry, { file, sentBytes }: Upload, device: Device): Promise<Failure | undefined> {
  async function note(change: Partial<Upload>): Promise<undefined> {
    const changed = (upload: Upload): Upload => (upload.file.sha256 === file.sha256 ? { ...upload, ...change } : upload)
    // A restore noticed meanwhile has started this upload afresh.
    const apply = (now: Entry): Entry =>
      now.state === 'sent' && now.epoch === entry.epoch ? { ...now, uploads: now.uploads.map(changed) } : now
    await changeEntry(entry.key, apply, device)
  }
  const token = entry.kind === 'order' ? entry.receipt?.trackingToken : entry.token
  const stored = await device.store.get('files', file.sha256)
  let offset = sentBytes
  for (let size = FIRST_PIECE_BYTES; ; ) {
    // An order placed meanwhile has the link to itself.
    await device.link.submissions.running
    const startedAt = device.now()
    const body = new Blob(stored ? [stored.bytes.slice(offset, offset + size)] : [])
    const options = { method: 'PUT', body, token, key: newKey() } as const
    const delivery = await deliver<UploadReceipt>(`/api/artwork/${file.sha256}?offset=${offset}`, options, device)
    if (delivery.outcome === 'failed') return delivery
    if (delivery.outcome === 'refused') return note({ state: 'refused', refusal: delivery.refusal.code })
    const { receivedBytes } = delivery.receipt
    if (receivedBytes >= file.size) return note({ state: 'sent', sentBytes: file.size })
    if (!stored) return note({ state: 'refused', refusal: 'file_missing' })
    await note({ sentBytes: receivedBytes })
    if (receivedBytes === offset) return { outcome: 'failed' }
    offset = receivedBytes
    if (device.now() - startedAt < QUICK_MS) size = Math.min(2 * size, MAX_PIECE_BYTES)
  }
}

export async function uploadParcels(device: Device): Promise<Parcel[]> {
  const entries = (await device.store.all('entries')).sort((a, b) => a.createdAt - b.createdAt)
  return entries.flatMap((entry) =>
    uploadsToSend(entry).map((upload) => ({
      key: `${entry.key}/${upload.file.sha256}`,
      send: () => sendFile(entry, upload, device),
    })),
  )
}
