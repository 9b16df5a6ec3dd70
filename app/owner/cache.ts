import { MutationCache, onlineManager, QueryCache, QueryClient, type QueryKey } from '@tanstack/react-query'
import { lockIfSignedOut, ownerLock } from './session/owner-session.ts'

/** The server's answers, in memory only: the owner's data is never kept on the device. */
export const cache = new QueryClient({
  queryCache: new QueryCache({ onError: lockIfSignedOut }),
  mutationCache: new MutationCache({ onError: lockIfSignedOut }),
  // With no connection a request fails at once and says so, instead of waiting for one.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchInterval: 60_000 },
    mutations: { networkMode: 'always' },
  },
})

/** Fetches again what is shown under a key, or all that is shown. */
export function refresh(queryKey: QueryKey = []): void {
  void cache.invalidateQueries({ queryKey })
}

/** Shows the answer to a change. It adds no entry, so one that comes after the lock is not kept. */
export async function putAnswer(queryKey: QueryKey, answer: unknown): Promise<void> {
  // A read that began before the change would undo it.
  await cache.cancelQueries({ queryKey })
  cache.setQueriesData({ queryKey }, answer)
}

ownerLock.subscribe(() => cache.clear())
onlineManager.subscribe(() => refresh())
