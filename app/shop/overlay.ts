import type { CartItem } from '#data/cart.ts'
import { createStore } from '#ui/store.ts'
import { currentToast } from '#ui/toast.ts'

/** `place` is the position of the row that the cart comes back to. */
export type Overlay = { place?: number | undefined } & (
  | { kind: 'customise'; productId: number; editing?: CartItem; isCopy?: boolean }
  | { kind: 'cart' | 'checkout' | 'estimate' | 'share' | 'menu' | 'install-help' }
)

/** The one dialog or panel that is open. It is set at the tap, so a tap made before its code arrives is kept. */
export const currentOverlay = createStore<Overlay | undefined>(undefined)

export function openOverlay(overlay: Overlay): void {
  currentToast.set(undefined)
  currentOverlay.set(overlay)
}

export function closeOverlay(): void {
  currentOverlay.set(undefined)
}
