import type { Failure } from './deliver.ts'

const FIRST_PAUSE_MS = 2000
export const LONGEST_PAUSE_MS = 60_000

/** A mistaken Retry-After must not silence a device for good. */
const LONGEST_ASKED_PAUSE_MS = 60 * 60_000

/** The pause after some failures in a row. It is spread, so that a venue's tablets do not all return together. */
export function pauseAfter(failures: number, { retryAfterSeconds = 0 }: Failure): number {
  const ceiling = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS)
  return Math.max(ceiling * (0.5 + Math.random() / 2), Math.min(retryAfterSeconds * 1000, LONGEST_ASKED_PAUSE_MS))
}
