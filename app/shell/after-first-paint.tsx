import { type ReactNode, Suspense, startTransition, useEffect, useState } from 'react'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { currentOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { useStore } from '#ui/store.ts'
import { FailureBoundary } from './failure-boundary.tsx'
import { nextTask } from './when-idle.ts'

// Asked for apart, its heavy parts each start in a task of their own, and a tap can come between.
const Background = lazyWithTexts(async () => {
  const parts = await Promise.all([
    nextTask().then(() => import('#domain/fields.ts')),
    nextTask().then(openDatabase),
    nextTask().then(() => import('#ui/dialog.tsx')),
    nextTask().then(() => import('./background.tsx')),
  ])
  return parts[3]
})

/** Opened before the live queries start, or they would all run in the task that opens it. */
async function openDatabase(): Promise<void> {
  const { readCart } = await import('#data/cart.ts')
  await nextTask()
  void readCart().catch(() => undefined)
}

const sheet = css({
  position: 'fixed',
  insetInline: '0',
  bottom: '0',
  zIndex: 'overlay',
  background: 'surface',
  boxShadow: 'raised',
})

/** A reader is not disturbed by a failed download until they ask for a dialog that needed it. */
function WhenWanted({ children }: { children: ReactNode }): ReactNode {
  return useStore(currentOverlay) && <div className={sheet}>{children}</div>
}

/** Everything that the first screen can do without: the database, the dialogs, the outbox and the offline copy. */
export function AfterFirstPaint(): ReactNode {
  const [hasSettled, setSettled] = useState(false)
  // Tells the prerendered page's inline script to hand over a tap that it kept.
  useEffect(() => void dispatchEvent(new Event('hydrated')), [])
  // Had it suspended, React would hold it back for 300 ms. It has no texts of its own, so any language will do.
  useEffect(() => {
    void Promise.allSettled([Background.preload('en')]).then(() => startTransition(() => setSettled(true)))
  }, [])
  if (!hasSettled) return null
  return (
    <FailureBoundary frame={(message) => <WhenWanted>{message}</WhenWanted>}>
      <Suspense>
        <Background />
      </Suspense>
    </FailureBoundary>
  )
}
