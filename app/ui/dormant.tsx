import { type ReactNode, Suspense, use, useMemo, useState } from 'react'
import { createStore, useStore } from './store.ts'
import { useServerMarkup } from './use-hydrated.ts'

/** The browser has rewritten the page's words, so what the server sent can no longer be hydrated. */
export const isTranslated = createStore(false)

let isAwake = false

/** Call it before a move, which is a transition and would wait for every dormant part. */
export function wakeDormantParts(): void {
  isAwake = true
}

const FOREVER = new Promise<never>(() => undefined)

function UntilTouched({ children }: { children: ReactNode }): ReactNode {
  const isHydrating = useServerMarkup() && !import.meta.env.SSR
  // While React handles a tap or a key, it hydrates the part that was hit.
  return isHydrating && !isAwake && !(window.event instanceof UIEvent) ? use(FOREVER) : children
}

/** A part of a rendered page that stays plain HTML until it is touched, or a context above it changes. */
export function Dormant({ children }: { children: ReactNode }): ReactNode {
  const [isFromServer] = useState(useServerMarkup())
  const isRewritten = useStore(isTranslated)
  // Memoised, since a boundary that is rendered again gives up its HTML.
  const boundary = useMemo(
    () => (
      <Suspense>
        <UntilTouched>{children}</UntilTouched>
      </Suspense>
    ),
    [children],
  )
  // A move would not wait for the code of a page that is inside a new boundary.
  return isFromServer && !isRewritten ? boundary : children
}
