import { useEffect, useState } from 'react'
import type { RequestError } from '#data/api/exchange.ts'
import { createStore, useStore } from '#ui/store.ts'
import { ownerRequest } from './owner-session.ts'

export interface OwnerData<Data> {
  /** The last answer. It stays while the next one loads, so that the screen does not jump. */
  data: Data | undefined
  error: RequestError | undefined
  /** What is shown is not yet the answer for this path. */
  isLoading: boolean
}

const refreshes = createStore(0)

/** Fetches again whatever the panel is showing. Call it after a change. */
export function refreshOwnerData(): void {
  refreshes.set(refreshes.get() + 1)
}

/** A path with those of the parameters that have a value. */
export function withQuery(path: string, parameters: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path
}

/** The answer to a GET, held by the component alone: the owner's data is never cached on the device. */
export function useOwnerData<Data>(path: string): OwnerData<Data> {
  const refresh = useStore(refreshes)
  const [last, setLast] = useState<{ path?: string; data?: Data; error?: RequestError }>({})

  useEffect(() => {
    const controller = new AbortController()
    const { signal } = controller
    ownerRequest<Data>(path, { signal }).then(
      (data) => signal.aborted || setLast({ path, data }),
      (error: RequestError) =>
        signal.aborted || setLast((was) => ({ path, error, data: was.path === path ? was.data : undefined })),
    )
    return () => controller.abort()
  }, [path, refresh])

  const isLoading = last.path !== path
  return { data: last.data, error: isLoading ? undefined : last.error, isLoading }
}

/** Keeps an open panel current: each minute, on coming back into view, and when the connection comes or goes. */
export function useRegularRefresh(): void {
  useEffect(() => {
    const listening = new AbortController()
    const refresh = (): void => (document.hidden ? undefined : refreshOwnerData())
    const timer = setInterval(refresh, 60_000)
    for (const event of ['visibilitychange', 'online', 'offline'])
      addEventListener(event, refresh, { signal: listening.signal })
    return () => {
      clearInterval(timer)
      listening.abort()
    }
  }, [])
}
