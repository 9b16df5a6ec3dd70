import type { Lane } from '../api/link.ts'
import type { Device } from '../device.ts'
import type { Failure } from './deliver.ts'

export interface Parcel {
  key: string
  /** Gives nothing when it got through, or was refused for good. */
  send(): Promise<Failure | undefined>
}

/**
 * Sends parcels, the most urgent first, until none is left or two fail in a row. The second try goes to the parcel
 * that has waited longest for one, so a parcel that always fails cannot block the rest, and an outage costs two
 * requests a round however long the queue is.
 */
export async function sendRound(
  lane: Lane,
  list: () => Promise<Parcel[]>,
  { link }: Device,
): Promise<Failure | undefined> {
  const failedNow = new Set<string>()
  let failure: Failure | undefined
  let hasJustFailed = false
  for (;;) {
    const parcels = (await list()).filter(({ key }) => !failedNow.has(key))
    const failedKeys = [...link.failedKeys]
    // A round that Retry-After cut short had no second try, so the next one begins with it.
    if (hasJustFailed || lane.isHeld) parcels.sort((a, b) => failedKeys.indexOf(a.key) - failedKeys.indexOf(b.key))
    const [parcel] = parcels
    if (!parcel) return failure
    const outcome = await parcel.send()
    link.failedKeys.delete(parcel.key)
    if (outcome) {
      link.failedKeys.add(parcel.key)
      failedNow.add(parcel.key)
      failure = outcome
      if (hasJustFailed || outcome.retryAfterSeconds) return failure
    }
    hasJustFailed = outcome !== undefined
  }
}
