import { useDeferredValue, useEffect, useState } from 'react'
import { useLocation, useNavigationType } from 'react-router-dom'
import { recoverVisits } from '#data/visits.ts'
import { landingPath } from '#ui/navigation/landing-path.ts'
import { reportStay } from './report-stay.ts'
import { VisitTimer } from './visit-timer.ts'

const isInView = (): boolean => document.visibilityState === 'visible'

/** This code arrives late, so the first page is timed from the moment that the browser began to load it. */
function timerFromLoad(): VisitTimer {
  return new VisitTimer(landingPath.get(), isInView() ? 0 : undefined)
}

export default function TrackVisits(): null {
  const [timer] = useState(timerFromLoad)
  // The new page is painted before the last one is reported.
  const pathname = useDeferredValue(useLocation().pathname)
  const isReplacement = useDeferredValue(useNavigationType() === 'REPLACE')

  // One that fails stays noted.
  useEffect(() => void recoverVisits().catch(() => undefined), [])
  useEffect(() => reportStay(timer.enter(pathname, performance.now(), isReplacement)), [timer, pathname, isReplacement])

  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    const stop = (): void => reportStay(timer.hide(performance.now()))
    const follow = (): void => (isInView() ? timer.show(performance.now()) : stop())
    document.addEventListener('visibilitychange', follow, { signal })
    // Safari may leave a page without hiding it first.
    addEventListener('pagehide', stop, { signal })
    addEventListener('pageshow', follow, { signal })
    return () => listening.abort()
  }, [timer])

  return null
}
