import { useEffect, useEffectEvent } from 'react'
import { refreshProgress } from '#data/outbox/progress.ts'
import type { EntryView } from '#data/outbox/views.ts'
import { deviceStatus } from '#device/device-status.ts'
import { useStore } from '#ui/store.ts'

const REFRESH_MS = 60_000

/** Follows the state of these orders while they are in view, and when a signal returns. */
export function useFreshProgress(entries: EntryView[]): void {
  const { isOffline, waiting } = useStore(deviceStatus)
  const keys = entries.flatMap(({ kind, state, key }) => (kind === 'order' && state === 'sent' ? key : [])).join()
  // While the outbox empties, each delivery would ask again.
  const isBusy = waiting > 0
  const changes = isBusy ? '' : keys
  const refresh = useEffectEvent(() => document.hidden || !keys || isOffline || refreshProgress(keys.split(',')))
  const hasAny = keys !== ''

  useEffect(() => {
    const events = new AbortController()
    const timer = setInterval(() => refresh(), REFRESH_MS)
    document.addEventListener('visibilitychange', () => refresh(), events)
    void refresh()
    return () => {
      events.abort()
      clearInterval(timer)
    }
  }, [changes, hasAny, isOffline])
}
