import { useLingui } from '@lingui/react/macro'
import { flushSync } from 'react-dom'
import type { Addition } from '#data/cart.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { Row } from '#domain/order/rows.ts'
import { loadOnce } from '#i18n/load-once.ts'
import { currentOverlay, openOverlay } from '#shop/overlay.ts'
import { toast } from '#ui/toast.ts'

interface Wish extends Omit<Addition, 'lines'> {
  rows: Row[]
  /** They are an order's or a link's, which a second press does not add again. */
  isOffer?: boolean
  /** Closes the dialog first, or the toast would be laid out in it and then again on the page. */
  close?(): void
}

// Even a loaded module is imported a task later, and the write would then wait behind a frame.
const loadCart = loadOnce(() => Promise.all([import('#data/cart.ts'), import('#data/cart-rows.ts')]))

/** Adds rows to the cart and says how it went. The database loads only when it is first needed. */
export function useAddToCart(): (wish: Wish, description?: string) => Promise<boolean> {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  return async ({ rows, isOffer, close, ...rest }, description) => {
    try {
      const [{ holdsAll, withNewIds, withOfferIds }, { addToCart }] = await loadCart()
      const lines = isOffer ? withOfferIds(rows) : withNewIds(rows)
      const { before } = await addToCart({ lines, ...rest })
      if (close) flushSync(close)
      const title = holdsAll(before.lines, lines) ? t`These cups are in your cart already.` : t`Added to cart`
      const action = { label: t`View cart`, onClick: () => openOverlay({ kind: 'cart' }) }
      // An open cart shows the new rows itself.
      if (currentOverlay.get()?.kind !== 'cart') toast({ title, description, action })
      return true
    } catch (error) {
      toastFailure(t`Could not add to the cart`, error)
      return false
    }
  }
}
