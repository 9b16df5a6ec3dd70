import { useEffect, useState } from 'react'
import type { RequestEntry } from '#data/outbox/entry.ts'
import { listRequests } from '#data/outbox/requests.ts'
import { useLive } from '#device/use-live.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { fetchOrder, readKeptOrder } from './tracking-api.ts'

interface Tracked {
  /** From the server, or as this device last saw it. */
  order?: TrackedOrder | undefined
  status: 'loading' | 'fresh' | 'unreachable' | 'link_not_valid'
}

const REFRESH_MS = 60_000

/** An order and what this device has queued for it. It follows the server for as long as the page is in view. */
export function useTrackedOrder(token: string): Tracked & { requests: RequestEntry[] } {
  const [tracked, setTracked] = useState<Tracked>({ status: 'loading' })
  const requests = useLive(() => listRequests(token), [token]) ?? []
  const delivered = requests.filter(({ state }) => state !== 'waiting').length

  // It runs again with each delivered request, which may have changed the order.
  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    const showKept = readKeptOrder(token).then((order) => setTracked((was) => ({ ...was, order: was.order ?? order })))
    async function refresh(): Promise<void> {
      const [answer] = await Promise.all([fetchOrder(token), showKept])
      if (signal.aborted) return
      if (typeof answer === 'object') setTracked({ order: answer, status: 'fresh' })
      else setTracked(({ order }) => ({ status: answer, order: answer === 'unreachable' ? order : undefined }))
    }
    const refreshIfSeen = (): unknown => document.hidden || refresh()
    const timer = setInterval(refreshIfSeen, REFRESH_MS)
    window.addEventListener('online', refresh, { signal })
    document.addEventListener('visibilitychange', refreshIfSeen, { signal })
    void refresh()
    return () => {
      controller.abort()
      clearInterval(timer)
    }
  }, [token, delivered])

  return { ...tracked, requests }
}
