import { useLiveQuery } from 'dexie-react-hooks'
import { useSyncExternalStore } from 'react'
import { unsavedChanges } from '#data/device.ts'

/** The result of a read from `#data`, kept current across tabs. Undefined until the first read ends. */
export function useLive<Value>(read: () => Promise<Value>, dependencies: unknown[] = []): Value | undefined {
  const revision = useSyncExternalStore(unsavedChanges.subscribe, unsavedChanges.revision, () => 0)
  return useLiveQuery(async () => read(), [revision, ...dependencies])
}
