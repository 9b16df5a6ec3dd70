import { type ReactNode, Suspense, startTransition, useEffect, useState } from 'react'
import { hold } from '#device/openings.ts'
import type { Language } from '#domain/language.ts'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { closeOverlay, currentOverlay, type Overlay, openOverlay } from '#shop/overlay.ts'
import { afterNextPaint } from '#ui/after-next-paint.ts'
import { Layer } from '#ui/layers.ts'
import { useStore } from '#ui/store.ts'
import { FailureBoundary } from './failure-boundary.tsx'
import { nextTask } from './next-task.ts'
import { OpeningScrim } from './opening-scrim.tsx'
import { screenOf } from './screens.ts'

const Customise = lazyWithTexts(() => import('#features/customise/customise-dialog.tsx'), 'customise')
const Cart = lazyWithTexts(() => import('#features/cart/cart-panel.tsx'), 'ordering')
const Checkout = lazyWithTexts(() => import('#features/checkout/checkout-panel.tsx'), 'ordering')
const Estimate = lazyWithTexts(() => import('#features/estimate/estimate-dialog.tsx'), 'estimate')
const Share = lazyWithTexts(() => import('#features/share/share-cart-dialog.tsx'), 'planning')
const InstallHelp = lazyWithTexts(() => import('#features/install/install-help.tsx'), 'ordering')
const MenuDrawer = lazyWithTexts(() => import('./menu-drawer.tsx'))
const Dialog = lazyWithTexts(async () => ({ default: (await import('#ui/dialog.tsx')).Dialog }))

const liesOverCart = (overlay: Overlay): boolean =>
  overlay.kind === 'customise' ? Boolean(overlay.editing) : ['checkout', 'estimate', 'share'].includes(overlay.kind)

function contentOf(overlay: Overlay): ReactNode {
  const onClose = liesOverCart(overlay) ? () => openOverlay({ kind: 'cart', place: overlay.place }) : closeOverlay
  switch (overlay.kind) {
    case 'customise':
      return (
        <Customise productId={overlay.productId} editing={overlay.editing} isCopy={overlay.isCopy} onClose={onClose} />
      )
    case 'cart':
      return <Cart place={overlay.place} onClose={onClose} />
    case 'checkout':
      return <Checkout onClose={onClose} />
    case 'estimate':
      return <Estimate onClose={onClose} />
    case 'share':
      return <Share onClose={onClose} />
    case 'install-help':
      return <InstallHelp onClose={onClose} />
    case 'menu':
      return <MenuDrawer onClose={onClose} />
  }
}

const inDialog = (failure: ReactNode): ReactNode => (
  <Suspense>
    <Dialog title="Bullcup" onClose={closeOverlay}>
      {failure}
    </Dialog>
  </Suspense>
)

let isFlowLoaded = false

/** "Customise" first, since a tap on it may be waiting. */
export async function preloadBuyingFlow(language: Language): Promise<void> {
  await Promise.allSettled([Customise.preload(language)])
  const parts = [Cart, Checkout, screenOf('confirmation').Page, MenuDrawer, Dialog]
  await Promise.allSettled(parts.map((part) => nextTask().then(() => part.preload(language))))
  isFlowLoaded = true
}

/** What was wanted when the last frame was painted. */
function usePainted(wanted: Overlay | undefined): Overlay | undefined {
  const [painted, setPainted] = useState<Overlay>()
  useEffect(() => {
    const show = (): void => setPainted(wanted)
    // A transition waits for code without a fallback. Where there is none to wait for, it is only slower.
    return afterNextPaint(() => (isFlowLoaded ? show() : startTransition(show)))
  }, [wanted])
  return painted
}

export function Overlays(): ReactNode {
  const wanted = useStore(currentOverlay)
  // The cart is light enough to answer the tap itself, and has answered for the checkout.
  const opensAtOnce = isFlowLoaded && (wanted?.kind === 'cart' || wanted?.kind === 'checkout')
  // Any other closes at once, and opens after the frame that answers the tap.
  const painted = usePainted(opensAtOnce ? undefined : wanted)
  const overlay = opensAtOnce || painted?.kind === wanted?.kind ? wanted : undefined
  // What was typed stays open from the cart to the checkout and back, and closes when the cart is left.
  const isBuying = wanted && (wanted.kind === 'cart' || liesOverCart(wanted))
  useEffect(() => (isBuying ? hold('draft/checkout') : undefined), [isBuying])
  useEffect(() => (isBuying ? hold('draft/estimate') : undefined), [isBuying])
  return (
    <>
      {wanted && <OpeningScrim />}
      {wanted && liesOverCart(wanted) && <Layer onBack={closeOverlay} />}
      <Suspense fallback={<Layer onBack={closeOverlay} />}>
        <FailureBoundary key={overlay?.kind} frame={inDialog}>
          {overlay && contentOf(overlay)}
        </FailureBoundary>
      </Suspense>
    </>
  )
}
