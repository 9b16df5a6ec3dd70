import { Trans, useLingui } from '@lingui/react/macro'
import { Undo2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { undoChange } from '#data/cart-rows.ts'
import { useFailureToast } from '#device/use-failure-toast.ts'
import { findProduct } from '#domain/catalog/catalog.ts'
import { productTitle } from '#i18n/labels.ts'
import type { UndoOffer } from '#order/undo-offer.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { keepFocusNear } from '#ui/keep-focus-near.ts'
import { row } from '#ui/layout.ts'
import { toast } from '#ui/toast.ts'

const bar = css({
  position: 'sticky',
  top: '0',
  zIndex: 1,
  marginBottom: '6',
  boxShadow: '0 -1rem 0 1.5rem {colors.surface}',
  padding: '2',
  paddingLeft: '4',
  background: 'sunken',
  borderRadius: 'md',
  fontSize: 'sm',
})

const takeFocus = (button: HTMLElement | null): void => button?.focus({ preventScroll: true })

/** Stays in view for as long as the cart is open, and takes the focus from a control that has just gone. */
export function UndoBar({ offer, onDone }: { offer: UndoOffer; onDone(): void }): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const product = t(productTitle(findProduct(useSnapshot().products, offer.productId ?? '')))
  const done = {
    removed: t`Removed: ${product}`,
    duplicated: t`Duplicated: ${product}`,
    emptied: t`The cart was emptied.`,
  }

  async function undo(): Promise<void> {
    if (!(await undoChange(offer.change))) toast({ title: t`That line has changed since, so it stays as it is.` })
    onDone()
  }
  return (
    <div ref={keepFocusNear} className={cx(row({ spread: true, gap: 1 }), bar)}>
      <p role="status">{done[offer.kind]}</p>
      <Button
        size="sm"
        ref={offer.kind === 'duplicated' ? undefined : takeFocus}
        onClick={() => undo().catch((error) => toastFailure(t`Could not add to the cart`, error))}
      >
        <Undo2 size={18} />
        <Trans>Undo</Trans>
      </Button>
    </div>
  )
}
