import { createContext, use, useSyncExternalStore } from 'react'
import { SHIPPED_SNAPSHOT, type Snapshot } from '#domain/site/snapshot.ts'
import { createStore } from '#ui/store.ts'

/** What the page started with: the server's embedded snapshot, or the device's saved one. */
export const FirstSnapshot = createContext(SHIPPED_SNAPSHOT)

const latest = createStore<Snapshot | undefined>(undefined)

/** Most refreshes bring nothing new, and then nothing renders again. */
export function showSnapshot(fresh: Snapshot | undefined): void {
  const isNew = ([part, value]: [string, unknown]): boolean =>
    JSON.stringify(value) !== JSON.stringify(latest.get()?.[part as keyof Snapshot])
  if (fresh && Object.entries(fresh).some(isNew)) latest.set(fresh)
}

/** The catalog, the public codes and the company's details, as fresh as this device knows them. */
export function useSnapshot(): Snapshot {
  const first = use(FirstSnapshot)
  return useSyncExternalStore(
    latest.subscribe,
    () => latest.get() ?? first,
    () => first,
  )
}
