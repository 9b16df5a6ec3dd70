import { DAY_MS } from '#domain/days.ts'
import type { ArtworkUsage } from '#domain/design/uploads.ts'
import { LIMITS } from '#domain/limits.ts'
import { ApiError } from '../../errors.ts'
import type { ArtworkStore } from '../../store/artwork.ts'
import { DISK_RESERVE_BYTES } from '../../store/disk-reserve.ts'

const WARNING_SHARE = 0.8
const ABANDONED_AFTER_MS = 7 * DAY_MS

/** How much room artwork has. Abandoned uploads give theirs back first; their devices would start them again. */
export async function usageOf(store: ArtworkStore, limitBytes: number): Promise<ArtworkUsage> {
  await store.dropPartialsIdleSince(Date.now() - ABANDONED_AFTER_MS)
  const spareDiskBytes = (await store.freeDiskBytes()) - DISK_RESERVE_BYTES
  const { usedBytes } = store
  const roomBytes = Math.max(0, Math.min(limitBytes - usedBytes, spareDiskBytes))
  const capacityBytes = usedBytes + roomBytes
  const isNearlyFull = usedBytes >= WARNING_SHARE * capacityBytes || roomBytes < 4 * LIMITS.artworkBytes
  return {
    usedBytes,
    capacityBytes,
    level: roomBytes < LIMITS.artworkBytes ? 'full' : isNearlyFull ? 'nearly_full' : 'ok',
  }
}

/** A 503, so that the device keeps the file and tries again. */
export function assertRoom({ usedBytes, capacityBytes }: ArtworkUsage, neededBytes: number): void {
  if (usedBytes + neededBytes <= capacityBytes) return
  throw new ApiError(
    503,
    'artwork_full',
    'The server has no room for more artwork just now. The order is not affected.',
  )
}
