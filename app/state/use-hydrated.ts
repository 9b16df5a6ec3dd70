import { useSyncExternalStore } from 'react'

const never = (): (() => void) => () => {}

/** False on the server and while hydrating, for what only a browser can render. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
}
