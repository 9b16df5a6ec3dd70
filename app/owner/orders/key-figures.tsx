import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { accountOf, billedCentsOf, refundableCentsOf, worthCentsOf } from '#domain/billing/payments.ts'
import { deadlinesOf } from '#domain/order/delivery-estimate.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { useShortDay } from '../board/use-short-day.ts'

export const FIGURES_ID = 'key-figures'

const figures = css({ display: 'grid', gridTemplateColumns: 'auto auto', columnGap: '4' })
const small = css({ fontSize: 'xs', color: 'muted' })
const figure = css({ fontSize: { base: 'lg', lg: 'xl' }, fontWeight: 720, lineHeight: 1.3 })

function PaymentBadge({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const { standing, cents } = accountOf(billedCentsOf(order), order.payments, order.state)
  const refundCents = refundableCentsOf(order)
  const amount = useFormats().money(refundCents || cents)
  if (standing === 'settled') return <Badge tone="success">{t`Paid in full`}</Badge>
  if (standing === 'due')
    return <Badge tone="waiting">{order.payments?.length ? t`${amount} to pay` : t`Nothing paid yet`}</Badge>
  if (standing === 'overpaid') return <Badge tone="waiting">{t`${amount} overpaid`}</Badge>
  if (refundCents > 0) return <Badge tone="waiting">{t`${amount} to refund`}</Badge>
  return cents > 0 && <Badge>{order.keptCents ? t`${amount} kept` : t`${amount} paid`}</Badge>
}

function Deadline({ order: { eventDate, state } }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const shortDay = useShortDay()
  if (!eventDate || state === 'shipped' || state === 'cancelled') return null
  const { printBy, shipBy } = deadlinesOf(eventDate)
  const day = shortDay(state === 'in_production' ? shipBy : printBy)
  return <dd className={small}>{state === 'in_production' ? t`Ship by ${day}` : t`Print by ${day}`}</dd>
}

/** What the order comes to, and when it is needed. */
export function KeyFigures({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const { money, date } = useFormats()
  return (
    <dl id={FIGURES_ID} tabIndex={-1} className={figures}>
      <div>
        <dt className={small}>{billedCentsOf(order) === null ? t`Before VAT and shipping` : t`Pro-forma total`}</dt>
        <dd className={figure}>{money(worthCentsOf(order))}</dd>
        <dd>
          <PaymentBadge order={order} />
        </dd>
      </div>
      <div>
        <dt className={small}>{t`Event date`}</dt>
        <dd className={figure}>{order.eventDate ? date(order.eventDate) : '—'}</dd>
        <Deadline order={order} />
      </div>
    </dl>
  )
}
