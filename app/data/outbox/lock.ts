import type { Device } from '../device.ts'

const LONGEST_WAIT_MS = 20_000

/**
 * Keeps two tabs from sending at once, which only saves requests: the server's key check is what prevents
 * duplicates. So without locks, or when a frozen tab holds one too long, the work goes ahead.
 */
export async function withLock<Result>(name: string, work: () => Promise<Result>, { locks }: Device): Promise<Result> {
  if (!locks) return work()
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), LONGEST_WAIT_MS)
  let started: Promise<Result> | undefined
  await locks
    .request(`bullcup-${name}`, { signal: patience.signal }, () => {
      clearTimeout(timer)
      started = work()
      return started
    })
    .catch(() => clearTimeout(timer))
  return started ?? work()
}
