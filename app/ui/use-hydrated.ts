import { useDeferredValue, useSyncExternalStore } from 'react'

const never = (): (() => void) => () => {}

/** False on the server and while hydrating, for what only a browser can render. The change blocks no tap. */
export function useHydrated(): boolean {
  return useDeferredValue(
    useSyncExternalStore(
      never,
      () => true,
      () => false,
    ),
  )
}
