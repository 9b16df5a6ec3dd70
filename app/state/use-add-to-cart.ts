import { useLingui } from '@lingui/react/macro'
import type { CartLine } from '#domain/cart-line.ts'
import { failureMessage } from '#i18n/failure-message.ts'
import { openOverlay } from './overlay.ts'
import { toast } from './toast.ts'

/** Adds lines to the cart and says how it went. The database loads only when it is first needed. */
export function useAddToCart(): (lines: CartLine[], description?: string) => Promise<boolean> {
  const { t } = useLingui()
  return async (lines, description) => {
    try {
      await (await import('#data/cart.ts')).addToCart(lines)
    } catch (error) {
      const cause = failureMessage(error)
      toast({ variant: 'destructive', title: t`Could not add to the cart`, description: cause && t(cause) })
      return false
    }
    const action = { label: t`View cart`, onClick: () => openOverlay({ kind: 'cart' }) }
    toast({ title: t`Added to cart`, description, action })
    return true
  }
}
