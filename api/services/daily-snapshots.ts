import { setTimeout as sleep } from 'node:timers/promises'
import { shopDay } from '#domain/days.ts'
import { takeSnapshot } from '../store/backup/snapshots.ts'
import { snapshotFailedLetter } from './mail/snapshot-letter.ts'
import type { Services } from './services.ts'

const CHECK_EVERY_MS = 60 * 60 * 1000

/** Takes a snapshot of the data folder each day. Returns the function that stops it. */
export function startDailySnapshots({ config, stores, mail, log }: Services): () => Promise<void> {
  const stopper = new AbortController()
  const { signal } = stopper
  let warnedOn = ''

  /** A failure means a damaged file or a disk that is filling up, and the owner hears of it once a day. */
  async function report(error: Error, day: string): Promise<void> {
    log.error({ err: error }, 'the daily snapshot failed')
    if (warnedOn === day) return
    await mail.send(snapshotFailedLetter(error.message, config.ownerLanguage))
    warnedOn = day
  }

  async function run(): Promise<void> {
    for (let wait = config.firstSnapshotMs; config.snapshots > 0; wait = CHECK_EVERY_MS) {
      await sleep(wait, undefined, { signal, ref: false })
      const day = shopDay(new Date())
      await takeSnapshot(stores.folder, day, config.snapshots, signal)
        .catch((error) => (signal.aborted ? undefined : report(error, day)))
        .catch((error) => log.error({ err: error }, 'cannot warn the owner'))
    }
  }
  // It ends only by being aborted.
  const running = run().catch(() => {})
  return () => {
    stopper.abort()
    return running
  }
}
