import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { emptyCart } from '#data/cart-rows.ts'
import { findEdit } from '#data/outbox/orders.ts'
import { useLive } from '#device/use-live.ts'
import { DraftOfferNotice } from '#forms/draft-offer.tsx'
import { undoOffer } from '#order/undo-offer.ts'
import { openOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Notice } from '#ui/notice.tsx'
import type { CheckoutForm } from './checkout-form.ts'

/** The cart may be the earlier buyer's too. It opens with Undo, in case it is not. */
async function emptyWithUndo(): Promise<void> {
  undoOffer.set({ kind: 'emptied', change: await emptyCart() })
  openOverlay({ kind: 'cart' })
}

/** Another draft may have taken the place of the edit's. One that was made a separate order names `replaces` as none. */
function useEditOfAddress({ values, isRestored, set }: CheckoutForm): void {
  const edit = useLive(() => findEdit(values.email), [values.email])
  const resume = useEffectEvent(() => 'replaces' in values || set({ replaces: edit }))
  useEffect(() => {
    if (edit && isRestored) resume()
  }, [edit, isRestored])
}

/** Says where the form's draft comes from: an earlier buyer, or an order that is being edited. */
export function DraftNotices({ form }: { form: CheckoutForm }): ReactNode {
  const { t } = useLingui()
  useEditOfAddress(form)
  const reference = form.values.replaces?.reference
  if (!reference) return <DraftOfferNotice offer={form.offer} onAfresh={emptyWithUndo} />
  return (
    <Notice title={t`You are editing ${reference}`}>
      <p>{t`It stands as it was until you submit this.`}</p>
      <Button size="sm" className={css({ marginTop: '2' })} onClick={() => form.set({ replaces: undefined })}>
        {t`Make this a separate order`}
      </Button>
    </Notice>
  )
}
