import { useLingui } from '@lingui/react/macro'
import { Check, RefreshCw, ShoppingCart } from 'lucide-react'
import type { ReactNode } from 'react'
import { readCart } from '#data/cart.ts'
import { putPlanInCart, undoPlan } from '#data/cart-plan.ts'
import { isSame } from '#data/storage/merging.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { useLive } from '#device/use-live.ts'
import { isCupLine, plannedCart } from '#domain/order/planned-cart.ts'
import { openOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { smallPrint } from '#ui/tiles.ts'
import { toast } from '#ui/toast.ts'
import type { EventPlan } from './use-plan.ts'

const viewCart = (): void => openOverlay({ kind: 'cart' })

/** The buttons follow the real cart, so neither a second tap nor a changed plan doubles it. */
export function PlanActions({ plan }: { plan: EventPlan }): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const { products } = useSnapshot()
  const cart = useLive(readCart)
  const { rows, washing } = plan
  const lines = cart?.lines ?? []
  const { isHeld } = plannedCart(lines, rows)
  const isInCart = isHeld && isSame(cart?.washing ?? null, washing ?? null)
  const fitsOneOrder = plan.cents !== undefined

  async function put(replaces: boolean): Promise<void> {
    try {
      const change = await putPlanInCart({ products, rows, washing, replaces })
      toast(
        replaces && change.before.lines.some(isCupLine)
          ? { title: t`Cart updated`, action: { label: t`Undo`, onClick: () => undoPlan(change) } }
          : { title: t`Added to cart`, action: { label: t`View cart`, onClick: viewCart } },
      )
    } catch (error) {
      toastFailure(t`Could not add to the cart`, error)
    }
  }

  const hasOtherCups = !isHeld && lines.some(isCupLine)
  const [Icon, label] = isInCart
    ? [Check, t`View cart`]
    : isHeld || hasOtherCups
      ? [RefreshCw, t`Update the cart`]
      : [ShoppingCart, t`Add to cart`]
  return (
    <div className={stack({ gap: 2 })}>
      {fitsOneOrder ? (
        <Button look={isInCart ? 'brand' : 'accent'} size="lg" onClick={isInCart ? viewCart : () => put(true)}>
          <Icon size={20} />
          {label}
        </Button>
      ) : (
        <Notice>{t`That is more than one order can hold. Ask us for a quote instead.`}</Notice>
      )}
      {fitsOneOrder && hasOtherCups && (
        <>
          <p
            className={smallPrint}
          >{t`The plan replaces the cups in your cart. A model that stays keeps its design and holders.`}</p>
          <Button size="sm" onClick={() => put(false)}>{t`Keep them and add the plan`}</Button>
        </>
      )}
      {(plan.isLargeVolume || !fitsOneOrder || washing) && (
        <ButtonLink
          to="quote"
          query={isInCart ? { cart: '1' } : { plan: JSON.stringify({ rows, washing }) }}
          look={fitsOneOrder ? 'outline' : 'accent'}
        >{t`Get a quote for this volume`}</ButtonLink>
      )}
    </div>
  )
}
