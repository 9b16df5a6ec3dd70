import { createContext, use } from 'react'
import { SHIPPED_SNAPSHOT, type Snapshot } from '#domain/snapshot.ts'
import { createStore, useStore } from './store.ts'

/** What the page started with: the server's embedded snapshot, or the device's saved one. */
export const FirstSnapshot = createContext(SHIPPED_SNAPSHOT)

export const refreshedSnapshot = createStore<Snapshot | undefined>(undefined)

/** The catalog, the public codes and the company's details, as fresh as this device knows them. */
export function useSnapshot(): Snapshot {
  return useStore(refreshedSnapshot) ?? use(FirstSnapshot)
}
