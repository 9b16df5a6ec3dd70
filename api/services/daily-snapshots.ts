import { setTimeout as sleep } from 'node:timers/promises'
import { shopDay } from '#domain/discounts.ts'
import { takeSnapshot } from '../store/backup/snapshots.ts'
import type { Basics } from './services.ts'

const CHECK_EVERY_MS = 60 * 60 * 1000

/** Takes a snapshot of the data folder each day. Returns the function that stops it. */
export function startDailySnapshots({ config, stores, log }: Basics): () => Promise<void> {
  const stopper = new AbortController()
  const { signal } = stopper

  async function run(): Promise<void> {
    for (let wait = config.firstSnapshotMs; config.snapshots > 0; wait = CHECK_EVERY_MS) {
      await sleep(wait, undefined, { signal, ref: false })
      await takeSnapshot(stores.folder, shopDay(new Date()), config.snapshots, signal).catch((error) => {
        if (!signal.aborted) log.error({ err: error }, 'the daily snapshot failed')
      })
    }
  }
  const running = run().catch(() => {})
  return () => {
    stopper.abort()
    return running
  }
}
