import { useEffect, useEffectEvent } from 'react'
import { flushSync } from 'react-dom'

/** How the browser came to load this document, if it was loaded at the page that is now shown. */
export function howPageLoaded(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return load && new URL(load.name).pathname === location.pathname ? load.type : undefined
}

/** Follows the page into the back/forward cache or out of it. What it changes is drawn before the page is seen again. */
export function usePageCache(event: 'pagehide' | 'pageshow', onPassing: () => void): void {
  const pass = useEffectEvent(({ persisted }: PageTransitionEvent) => {
    if (persisted) flushSync(onPassing)
  })
  useEffect(() => {
    const listening = new AbortController()
    addEventListener(event, (transition) => pass(transition), listening)
    return () => listening.abort()
  }, [event])
}
