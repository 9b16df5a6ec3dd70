import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { withdrawOrder } from '#data/outbox/orders.ts'
import type { OrderView } from '#data/outbox/views.ts'
import { useAddToCart } from '#state/use-add-to-cart.ts'
import { useFailureToast } from '#state/use-failure-toast.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'
import { ConfirmButton } from './confirm-button.tsx'
import { FollowLink } from './follow-link.tsx'

export function OrderActions({ order }: { order: OrderView }): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  const addToCart = useAddToCart()
  const { key, state, reference, details } = order
  const explain = (error: unknown): void => toastFailure(t`The order was not withdrawn`, error)
  return (
    <div className={cx(row({ gap: 2 }), css({ _empty: { display: 'none' } }))}>
      <FollowLink order={order} />
      {details && state !== 'refused' && (
        <Button size="sm" onClick={() => addToCart(details.request.items)}>
          <Trans>Order again</Trans>
        </Button>
      )}
      {state === 'waiting' && (
        <ConfirmButton
          label={t`Withdraw`}
          question={t`Withdraw this order?`}
          onConfirm={() => withdrawOrder(key).catch(explain)}
        >
          <Trans>
            {reference} will not be made. If it has already reached us, it is cancelled when this device next has a
            signal.
          </Trans>
        </ConfirmButton>
      )}
    </div>
  )
}
