import { callApi } from '../api/client.ts'
import type { Device } from '../device.ts'
import { answeredOutside } from '../storage/entry-queries.ts'
import { putEntry, waitingUploads } from './entry.ts'
import { isRecent } from './tidy.ts'

const CHECK_EVERY_MS = 10 * 60_000

/** Asks the server for its epoch now and then. With nothing to send, this is also how its return is noticed. */
export async function checkEpochIfDue(device: Device): Promise<string | undefined> {
  const { link, now } = device
  const isFresh = link.epochCheckedAt !== undefined && Math.abs(now() - link.epochCheckedAt) < CHECK_EVERY_MS
  if (link.isReachable ? isFresh : link.submissions.failures > 0) return undefined
  const health = await callApi('GET /api/health', { device }).catch(() => undefined)
  if (typeof health?.epoch !== 'string') return undefined
  link.epochCheckedAt = now()
  return health.epoch
}

/**
 * A server restored from a backup has a new epoch, and has lost what came after the backup. So whatever it
 * confirmed lately, in another epoch, waits again. The keys make that harmless where nothing was lost.
 */
export function requeueFromOtherEpochs(epoch: string, { store, now }: Device): Promise<boolean> {
  return store.saveOrHold(async (transaction) => {
    const entries = await transaction.entries(answeredOutside(epoch))
    const inDoubt = entries.filter((entry) => entry.state === 'sent' && isRecent(entry, now()))
    for (const entry of inDoubt) {
      putEntry(transaction, {
        ...entry,
        state: 'waiting',
        uploads: waitingUploads(entry.uploads.map(({ file }) => file)),
      })
    }
    return inDoubt.length > 0
  })
}
