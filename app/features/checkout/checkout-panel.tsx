import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useId } from 'react'
import { readBuyer } from '#data/buyer.ts'
import { useLive } from '#device/use-live.ts'
import type { Customer } from '#domain/order/order.ts'
import { PrivacyDisclosure } from '#forms/privacy-notice.tsx'
import { useDraftForm } from '#forms/use-draft-form.ts'
import { CodeChangeNotice } from '#order/code-change-notice.tsx'
import { usePricedCart } from '#order/use-priced-cart.ts'
import { closeOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { Held } from '#ui/held.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { checkoutSchema, EMPTY_CHECKOUT } from './checkout-form.ts'
import { CheckoutSummary, CheckoutTotal } from './checkout-summary.tsx'
import { CustomerFields } from './customer-fields.tsx'
import { DraftNotices } from './draft-notices.tsx'
import { EstimateSlot } from './estimate-slot.tsx'
import { EventDate, MoreOptions } from './event-fields.tsx'
import { TermsDisclosure } from './terms-disclosure.tsx'
import { usePlaceOrder } from './use-place-order.ts'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 18rem', lg: 'minmax(0, 1fr) 21rem' },
  alignItems: 'start',
  gap: { base: '6', lg: '8' },
})
const bar = css({
  display: 'flex',
  flexDirection: { base: 'column', sm: 'row' },
  alignItems: { sm: 'center' },
  justifyContent: 'end',
  gap: { base: '2', sm: '6', lg: '8' },
  '& > button': { flexShrink: 0, width: { sm: '18rem', lg: '21rem' } },
})

/** The form starts from the remembered buyer. */
async function readKnown(): Promise<Partial<Customer> & { remember: boolean }> {
  const buyer = await readBuyer()
  return { ...buyer, remember: buyer !== undefined }
}

export default function CheckoutPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useLingui()
  const formId = useId()
  const cart = usePricedCart()
  const known = useLive(readKnown)
  const empty = { ...EMPTY_CHECKOUT, ...known }
  const form = useDraftForm({ name: 'checkout', empty, schema: checkoutSchema })
  const placeOrder = usePlaceOrder()
  // What the device knows is laid under any typing, while the panel slides in.
  if (!cart) return null
  const isReady = known !== undefined && form.isRestored
  const isCartGone = cart.lines.length === 0

  const footer = (
    <div className={bar}>
      {!isCartGone && <CheckoutTotal cart={cart} />}
      <Button type="submit" form={formId} look="accent" size="lg" disabled={!isReady || form.isSubmitting}>
        {form.isSubmitting ? <Trans>Submitting...</Trans> : <Trans>Submit order</Trans>}
      </Button>
    </div>
  )
  return (
    <Dialog shape="wide-panel" title={t`Checkout`} footer={footer} onClose={onClose}>
      <Held isHeld={form.isSubmitting}>
        <div className={columns}>
          <form id={formId} noValidate onSubmit={form.onSubmit(placeOrder)} className={stack()}>
            <h3 className={css({ fontSize: 'lg', fontWeight: 720 })}>
              <Trans>Your details</Trans>
            </h3>
            {cart.codeChange && <CodeChangeNotice change={cart.codeChange} />}
            {isCartGone ? (
              <Notice role="alert" tone="waiting" title={t`Your cart is empty`}>
                <Trans>It was ordered or emptied in another tab.</Trans>
              </Notice>
            ) : (
              <DraftNotices form={form} />
            )}
            <CustomerFields form={form} />
            <EventDate form={form} />
            <MoreOptions key={String(isReady)} form={form} />
            <Checkbox
              checked={form.values.remember}
              onChange={(remember) => form.set({ remember })}
              hint={t`Leave this off on a shared tablet.`}
            >
              <Trans>Remember my details and orders on this device</Trans>
            </Checkbox>
            <div>
              <PrivacyDisclosure isLazy onLeave={closeOverlay} />
              <TermsDisclosure />
            </div>
          </form>
          {!isCartGone && (
            <CheckoutSummary cart={cart}>
              <EstimateSlot cart={cart} buyer={form.values} />
            </CheckoutSummary>
          )}
        </div>
      </Held>
    </Dialog>
  )
}
