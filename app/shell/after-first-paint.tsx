import { type ReactNode, Suspense, useEffect } from 'react'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { FailureBoundary } from './failure-boundary.tsx'

const Background = lazyWithTexts(() => import('./background.tsx'))

/** Everything that the first screen can do without: the database, the dialogs, the outbox and the offline copy. */
export function AfterFirstPaint(): ReactNode {
  // Tells the prerendered page's inline script to hand over a tap that it kept.
  useEffect(() => void dispatchEvent(new Event('hydrated')), [])
  return (
    <FailureBoundary>
      <Suspense>
        <Background />
      </Suspense>
    </FailureBoundary>
  )
}
