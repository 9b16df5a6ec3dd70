import { Trans, useLingui } from '@lingui/react/macro'
import { Share2, Trash2 } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { EmptyCup } from '#cup/empty-cup.tsx'
import { emptyCart, removeRow } from '#data/cart-rows.ts'
import { Totals } from '#order/totals.tsx'
import { type UndoOffer, undoOffer } from '#order/undo-offer.ts'
import { usePricedCart } from '#order/use-priced-cart.ts'
import { openOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { EmptyState } from '#ui/empty-state.tsx'
import { stack } from '#ui/layout.ts'
import { CartRequests } from './cart-requests.tsx'
import { CartRows } from './cart-rows.tsx'
import { DiscountField } from './discount-field.tsx'
import { EstimateButton } from './estimate-button.tsx'
import { UndoBar } from './undo-bar.tsx'

export default function CartPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui()
  const cart = usePricedCart()
  const [offer, setOffer] = useState<UndoOffer | undefined>(undoOffer.get)
  useEffect(() => undoOffer.set(undefined), [])
  if (!cart) return null
  const isEmpty = cart.lines.length === 0

  const footer = (
    <div className={stack({ gap: 2 })}>
      <Totals totals={cart} />
      <p className={css({ fontSize: 'xs', color: 'muted' })}>
        <Trans>VAT and shipping are added on the pro-forma.</Trans>
      </p>
      <Button look="accent" size="lg" disabled={isEmpty} onClick={() => openOverlay({ kind: 'checkout' })}>
        <Trans>Checkout</Trans>
      </Button>
    </div>
  )
  const browse = (
    <ButtonLink to="home" hash="products" onClick={onClose}>
      <Trans>See the cups</Trans>
    </ButtonLink>
  )
  return (
    <Dialog shape="panel" title={t`Your cart`} footer={footer} onClose={onClose}>
      <div className={stack({ gap: 6 })}>
        {offer && (
          <UndoBar
            key={offer.change.before.lines.map(({ id }) => id).join()}
            offer={offer}
            onDone={() => setOffer(undefined)}
          />
        )}
        {isEmpty ? (
          <EmptyState picture={<EmptyCup />} title={t`Your cart is empty`} action={browse}>
            <Trans>Choose a cup and its colours, and it will wait for you here.</Trans>
          </EmptyState>
        ) : (
          <>
            <CartRows
              cart={cart}
              onRemove={async ({ id, productId }) =>
                setOffer({ kind: 'removed', productId, change: await removeRow(id) })
              }
            />
            <CartRequests washing={cart.washing} />
            <DiscountField applied={cart.code} />
            <EstimateButton />
            <Button size="sm" onClick={() => openOverlay({ kind: 'share' })}>
              <Share2 size={18} />
              <Trans>Share this cart</Trans>
            </Button>
            <Button
              look="ghost"
              size="sm"
              onClick={async () => setOffer({ kind: 'emptied', change: await emptyCart() })}
            >
              <Trash2 size={18} />
              <Trans>Empty the cart</Trans>
            </Button>
          </>
        )}
        {isEmpty && cart.code && <DiscountField applied={cart.code} />}
      </div>
    </Dialog>
  )
}
