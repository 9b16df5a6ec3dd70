import { useDeferredValue, useSyncExternalStore } from 'react'

const never = (): (() => void) => () => {}

/** True on the server and while hydrating. */
export function useServerMarkup(): boolean {
  return useSyncExternalStore(
    never,
    () => false,
    () => true,
  )
}

/** False on the server and while hydrating, for what only a browser can render. The change blocks no tap. */
export function useHydrated(): boolean {
  return useDeferredValue(!useServerMarkup())
}
