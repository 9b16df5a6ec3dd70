import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, useCallback } from 'react'
import { canTake } from '#domain/order/order-states.ts'
import { ownersNewsOf, standingOf } from '#domain/words/order-standing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { OrderHistory } from '#order/progress/history.tsx'
import { OrderStateBadge } from '#order/progress/state-badge.tsx'
import { css, cx } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/card.tsx'
import { row, stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Spinner } from '#ui/spinner.tsx'
import { OrderAgainButton } from './again/order-again-button.tsx'
import { ArtworkCard } from './artwork-card.tsx'
import { DocumentsCard } from './documents-card.tsx'
import { LinesCard } from './lines-card.tsx'
import { MockupReview } from './mockup-review.tsx'
import { NoOrder } from './no-order.tsx'
import { PaymentsCard } from './payments-card.tsx'
import { Stages } from './stages.tsx'
import { loadDocument } from './tracking-api.ts'
import { useTrackedOrder } from './use-tracked-order.ts'
import { useWithdrawal } from './use-withdrawal.ts'
import { WithdrawalNotice, WithdrawButton } from './withdrawal.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' },
  gap: '6',
})

export function OrderTracker({ token }: { token: string }): ReactNode {
  const { t } = useLingui()
  const formats = useFormats()
  const { order: heard, status, requests } = useTrackedOrder(token)
  const withdrawal = useWithdrawal({ token, order: heard, isFresh: status === 'fresh', requests })
  const order = heard && withdrawal.status === 'withdrawn' ? { ...heard, state: 'cancelled' as const } : heard
  const load = useCallback((sha256: string) => loadDocument(token, sha256), [token])
  if (!order) {
    if (status !== 'unreachable' && status !== 'link_not_valid') return <Spinner />
    return <NoOrder reason={status} hasUndelivered={requests.some(({ state }) => state !== 'sent')} />
  }
  const { state } = order
  const news = ownersNewsOf(order)
  const isOver = state === 'shipped' || state === 'cancelled'
  const orderAgain = <OrderAgainButton token={token} order={order} />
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
          {t(standingOf(order, formats))}
        </p>
        {isOver && <div>{orderAgain}</div>}
      </div>
      <WithdrawalNotice status={withdrawal.status} state={state} />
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
          <PaymentsCard order={order} />
          <ArtworkCard {...{ token, order, requests }} />
        </div>
        <div className={stack({ gap: 6 })}>
          <LinesCard {...{ token, order }} />
          <Card title={<Trans>History</Trans>}>
            <OrderHistory history={order.history} />
          </Card>
          {!isOver && orderAgain}
          <ButtonLink to="contact" query={{ order: order.id }}>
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
