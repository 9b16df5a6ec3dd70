import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useState } from 'react'
import { EmptyCup } from '#cup/empty-cup.tsx'
import { removeWashing } from '#data/cart-plan.ts'
import { emptyCart, removeRow } from '#data/cart-rows.ts'
import { useFormats } from '#i18n/use-language.ts'
import { CodeChangeNotice } from '#order/code-change-notice.tsx'
import { SumList } from '#order/sum-list.tsx'
import { useTotalSums } from '#order/totals.tsx'
import { type UndoOffer, undoOffer } from '#order/undo-offer.ts'
import { type PricedCart, usePricedCart } from '#order/use-priced-cart.ts'
import { WashingRequest } from '#order/washing-request.tsx'
import { css } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { stack } from '#ui/layout.ts'
import { CartRows } from './cart-rows.tsx'
import { CheckoutButton } from './checkout-button.tsx'
import { DiscountField } from './discount-field.tsx'
import { EditNotice } from './edit-notice.tsx'
import { MoreActions } from './more-actions.tsx'
import { UndoBar } from './undo-bar.tsx'

/** Only the cart names its subtotal when no discount follows. */
function CartTotals({ cart }: { cart: PricedCart }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const sums = useTotalSums(cart)
  return (
    <SumList sums={cart.discountCents > 0 ? sums : [[t`Subtotal`, money(cart.subtotalCents)], ...sums]} last="grand" />
  )
}

export default function CartPanel({ place, onClose }: { place: number | undefined; onClose(): void }): ReactNode {
  const { t } = useLingui()
  const cart = usePricedCart()
  const [offer, setOffer] = useState<UndoOffer | undefined>(undoOffer.get)
  useEffect(() => undoOffer.set(undefined), [])
  if (!cart) return null
  const isEmpty = cart.lines.length === 0

  const footer = (
    <div className={stack({ gap: 2 })}>
      {cart.codeChange && <CodeChangeNotice change={cart.codeChange} />}
      <CartTotals cart={cart} />
      <p className={css({ fontSize: 'xs', color: 'muted' })}>
        <Trans>VAT and shipping are added on the pro-forma.</Trans>
      </p>
      <CheckoutButton disabled={isEmpty} />
    </div>
  )
  const browse = (
    <ButtonLink to="home" hash="products" onClick={onClose}>
      <Trans>See the cups</Trans>
    </ButtonLink>
  )
  return (
    <Dialog shape="panel" title={t`Your cart`} footer={footer} onClose={onClose}>
      {offer && (
        <UndoBar
          key={offer.change.before.lines.map(({ id }) => id).join()}
          offer={offer}
          onDone={() => setOffer(undefined)}
        />
      )}
      <div className={stack({ gap: 6 })}>
        {isEmpty ? (
          <EmptyState picture={<EmptyCup />} title={t`Your cart is empty`} action={browse}>
            <Trans>Choose a cup and its colours, and it will wait for you here.</Trans>
          </EmptyState>
        ) : (
          <>
            <EditNotice />
            <CartRows
              cart={cart}
              place={place}
              onRemove={async ({ id, productId }) =>
                setOffer({ kind: 'removed', productId, change: await removeRow(id) })
              }
            />
            <WashingRequest washing={cart.washing} onRemove={() => removeWashing()} />
            <DiscountField applied={cart.code} />
            <MoreActions onEmpty={async () => setOffer({ kind: 'emptied', change: await emptyCart() })} />
          </>
        )}
        {isEmpty && cart.code && <DiscountField applied={cart.code} />}
      </div>
    </Dialog>
  )
}
