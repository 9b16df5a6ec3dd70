import { useEffect, useEffectEvent } from 'react'
import { flushSync } from 'react-dom'
import { landingPath } from '#ui/navigation/landing-path.ts'

/** How the browser came to load this document, if it was loaded at the page that is now shown. */
export function howPageLoaded(): NavigationTimingType | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  // Not the entry's own name: in WebKit that is the cached file with which the service worker answered.
  return landingPath.get() === location.pathname ? load?.type : undefined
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
