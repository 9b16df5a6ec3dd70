import { useLingui } from '@lingui/react/macro'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { currentOverlay, openOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { toast } from '#ui/toast.ts'

/** Adds lines or rows to the cart and says how it went. The database loads only when it is first needed. */
export function useAddToCart(): (lines: CartLine[], description?: string) => Promise<boolean> {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const { products } = useSnapshot()
  return async (lines, description) => {
    try {
      await (await import('#data/cart-rows.ts')).addRows(lines, products)
    } catch (error) {
      toastFailure(t`Could not add to the cart`, error)
      return false
    }
    // An open cart shows the new lines itself.
    if (currentOverlay.get()?.kind === 'cart') return true
    const action = { label: t`View cart`, onClick: () => openOverlay({ kind: 'cart' }) }
    toast({ title: t`Added to cart`, description, action })
    return true
  }
}
