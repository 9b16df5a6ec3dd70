import type { Device } from '../device.ts'
import { type Entry, putEntry, waitingUploads } from '../outbox/entry.ts'
import { isRecent } from '../outbox/tidy.ts'
import { requestJson } from '../request.ts'

const CHECK_EVERY_MS = 10 * 60_000

/**
 * A server restored from a backup has a new epoch, and has lost what came after the backup. So whatever it
 * confirmed lately, in another epoch, waits again. The keys make that harmless where nothing was lost.
 */
export async function requeueAfterRestore(device: Device): Promise<boolean> {
  const { store, link, now } = device
  if (link.epochCheckedAt !== undefined && Math.abs(now() - link.epochCheckedAt) < CHECK_EVERY_MS) return false
  const isHeldReady = (entry: Entry): boolean => entry.state === 'sent' && isRecent(entry, now())
  if (!(await store.all('entries')).some(isHeldReady)) return false
  const health = await requestJson<{ epoch?: unknown } | null>('/api/health', {}, device).catch(() => undefined)
  const epoch = health?.epoch
  if (typeof epoch !== 'string') return false
  link.epochCheckedAt = now()
  return store.keep(async (transaction) => {
    const lost = (await transaction.all('entries')).filter((entry) => isHeldReady(entry) && entry.epoch !== epoch)
    for (const entry of lost) {
      putEntry(transaction, {
        ...entry,
        state: 'waiting',
        uploads: waitingUploads(entry.uploads.map(({ file }) => file)),
      })
    }
    return lost.length > 0
  })
}
