import type { Entry } from '../outbox/entry.ts'
import { createSignal, type Signal } from '../signal.ts'

/** A line of requests that go one after another, with its own back-off. */
export interface Lane {
  name: 'submissions' | 'bulk'
  running?: Promise<void> | undefined
  /** Something came up during the round, so another follows at once. */
  isWanted: boolean
  /** Rounds that have failed in a row. */
  failures: number
  /** The server asked for a pause with Retry-After. */
  isHeld: boolean
  timer?: ReturnType<typeof setTimeout>
}

/** What this tab knows of its way to the server. None of it needs to outlive the tab. */
export interface Link {
  submissions: Lane
  /** Artwork and visits, kept apart so that they never hold up an order. */
  bulk: Lane
  isStarted: boolean
  /** Whether the last request of any kind was answered by our own server. */
  isReachable: boolean | undefined
  requestsInFlight: number
  epochCheckedAt: number | undefined
  /** Keys of what has failed, the longest ago first. */
  failedKeys: Set<string>
  /** Submissions that could be neither saved nor confirmed, by their content. */
  unanswered: Map<string, Entry>
  changes: Signal
}

export function createLink(): Link {
  const idle = { isWanted: false, failures: 0, isHeld: false }
  return {
    submissions: { name: 'submissions', ...idle },
    bulk: { name: 'bulk', ...idle },
    isStarted: false,
    isReachable: undefined,
    requestsInFlight: 0,
    epochCheckedAt: undefined,
    failedKeys: new Set(),
    unanswered: new Map(),
    changes: createSignal(),
  }
}

export function noteReachable(link: Link, isReachable: boolean): void {
  if (link.isReachable === isReachable) return
  link.isReachable = isReachable
  link.changes.notify()
}
