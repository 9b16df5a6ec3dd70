import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useCallback } from 'react'
import { canTake, type OrderState } from '#domain/order/order-states.ts'
import { OrderHistory } from '#order/progress/history.tsx'
import { OrderStateBadge } from '#order/progress/state-badge.tsx'
import { css, cx } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { row, stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Spinner } from '#ui/spinner.tsx'
import { ArtworkCard } from './artwork-card.tsx'
import { DocumentsCard } from './documents-card.tsx'
import { LinesCard } from './lines-card.tsx'
import { MockupReview } from './mockup-review.tsx'
import { NoOrder } from './no-order.tsx'
import { Stages } from './stages.tsx'
import { loadDocument } from './tracking-api.ts'
import { useTrackedOrder } from './use-tracked-order.ts'
import { useWithdrawal } from './use-withdrawal.ts'
import { WithdrawalNotice, WithdrawButton } from './withdrawal.tsx'

const WHAT_NEXT: Record<OrderState, MessageDescriptor> = {
  received: msg`We have your order. We reply within 24-48 hours with a pro-forma invoice that includes VAT and shipping.`,
  proforma_sent: msg`Your pro-forma invoice is ready. Next we send you a mock-up of anything that is to be printed.`,
  mockup_sent: msg`Your mock-up is ready. Nothing is printed until you approve it.`,
  changes_requested: msg`We are working on your changes and will send you a new mock-up.`,
  approved: msg`Your order is approved. We will tell you when production starts.`,
  in_production: msg`Your order is being made. Standard production takes 15 days.`,
  shipped: msg`Your order is on its way. Shipping in the EU takes 5-7 working days.`,
  cancelled: msg`This order has been cancelled.`,
}

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gap: '6',
})

export function OrderTracker({ token }: { token: string }): ReactNode {
  const { t } = useLingui()
  const { order: heard, status, requests } = useTrackedOrder(token)
  const withdrawal = useWithdrawal({ token, order: heard, isFresh: status === 'fresh', requests })
  const order = heard && withdrawal.status === 'withdrawn' ? { ...heard, state: 'cancelled' as const } : heard
  const load = useCallback((sha256: string) => loadDocument(token, sha256), [token])
  if (!order) {
    if (status !== 'unreachable' && status !== 'link_not_valid') return <Spinner />
    return <NoOrder reason={status} hasUndelivered={requests.some(({ state }) => state !== 'sent')} />
  }
  const { state } = order
  // Such as the carrier's tracking number, or why it was cancelled. A mock-up's own card shows the words about it.
  const news =
    ['in_production', 'shipped', 'cancelled'].includes(state) &&
    order.history.findLast(({ step }) => step === state)?.comment
  const id = <span className={css({ whiteSpace: 'nowrap' })}>{order.id}</span>
  return (
    <div className={stack({ gap: 6 })}>
      <div className={stack({ gap: 3 })}>
        <p className={css({ textStyle: 'eyebrow', color: 'muted' })}>{order.businessName}</p>
        <div className={row({ gap: 4 })}>
          <h1 className={css({ textStyle: 'title' })}>
            <Trans>Order {id}</Trans>
          </h1>
          <OrderStateBadge state={state} />
        </div>
        <p role="status" className={css({ textStyle: 'lead', maxWidth: 'prose' })}>
          {t(WHAT_NEXT[state])}
        </p>
      </div>
      <WithdrawalNotice status={withdrawal.status} />
      {state !== 'cancelled' && <Stages state={state} />}
      {news && (
        <Notice>
          <p className={css({ whiteSpace: 'pre-wrap' })}>{news}</p>
        </Notice>
      )}
      {status === 'unreachable' && (
        <Notice role="status">
          <Trans>No connection. This is the order as this device last saw it.</Trans>
        </Notice>
      )}
      <div className={columns}>
        <div className={cx(stack({ gap: 6 }), css({ _empty: { display: 'none' } }))}>
          <MockupReview {...{ token, order, requests, load }} />
          <DocumentsCard {...{ order, load }} />
          <ArtworkCard {...{ token, order, requests }} />
        </div>
        <div className={stack({ gap: 6 })}>
          <LinesCard {...{ token, order }} />
          <Card title={<Trans>History</Trans>}>
            <OrderHistory history={order.history} />
          </Card>
          <ButtonLink to="contact">
            <Trans>Ask us about this order</Trans>
          </ButtonLink>
          {!withdrawal.status && canTake(state, 'withdrawn') && (
            <WithdrawButton id={order.id} withdraw={withdrawal.withdraw} />
          )}
        </div>
      </div>
    </div>
  )
}
