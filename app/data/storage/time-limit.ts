import { Dexie } from 'dexie'
import { DataError } from '../data-error.ts'

export const LIMIT_SECONDS = 10

/** Counts seconds one by one, so that the time for which the device slept counts as one. */
function afterWakingSeconds(seconds: number, act: () => void): () => void {
  let left = seconds
  const timer = setInterval(() => {
    left -= 1
    if (left === 0) act()
  }, 1000)
  return () => clearInterval(timer)
}

/** `isGivenUp` tells a call that its caller has had a failure, so it must begin nothing more. */
export type InTime = <Result>(call: (isGivenUp: () => boolean) => Promise<Result>) => Promise<Result>

/**
 * Once one call has waited too long, all fail, and so do new ones, at once. That lasts until `awaitRecovery` settles.
 * `onChange` hears of both moments.
 */
export function limitWaiting(awaitRecovery: () => Promise<unknown>, onChange: () => void): InTime {
  const waiting = new Set<() => void>()
  let isStalled = false

  function setStalled(value: boolean): void {
    isStalled = value
    onChange()
  }

  function stall(): void {
    for (const giveUp of waiting) giveUp()
    const recover = (): void => setStalled(false)
    awaitRecovery().then(recover, recover)
    setStalled(true)
  }

  // Dexie's own promises carry a live query's subscription across the wait.
  return (call) =>
    new Dexie.Promise((resolve, reject) => {
      if (isStalled) return reject(new DataError('storage_unavailable'))
      const stopTimer = afterWakingSeconds(LIMIT_SECONDS, stall)
      function end(): void {
        stopTimer()
        waiting.delete(giveUp)
      }
      function giveUp(): void {
        end()
        reject(new DataError('storage_unavailable'))
      }
      waiting.add(giveUp)
      call(() => !waiting.has(giveUp))
        .finally(end)
        .then(resolve, reject)
    })
}
