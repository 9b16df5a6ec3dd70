import { useLingui } from '@lingui/react/macro'
import { Flag, MailWarning, MessageCircle, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { refundableCentsOf } from '#domain/billing/payments.ts'
import { unansweredOf } from '#domain/order/conversation.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { OrderStateBadge } from '#order/progress/state-badge.tsx'
import { Badge } from '#ui/badge.tsx'
import { row } from '#ui/layout.ts'
import { type Item, isOrder } from './boxes.ts'

/** Without an address, nothing was sent. */
function StateBadge({ order: { state, email, erasedAt } }: { order: InboxOrder }): ReactNode {
  const { t } = useLingui()
  const issued = { proforma_sent: t`Pro-forma issued`, mockup_sent: t`Mock-up issued` }
  const isIssued = !email && !erasedAt && (state === 'proforma_sent' || state === 'mockup_sent')
  return isIssued ? <Badge tone="waiting">{issued[state]}</Badge> : <OrderStateBadge state={state} />
}

export function Flags({ item }: { item: Item }): ReactNode {
  const { t } = useLingui()
  return (
    <div className={row({ gap: 1 })}>
      {isOrder(item) ? (
        <StateBadge order={item} />
      ) : (
        <Badge>{item.kind === 'quote' ? t`Quote request` : t`Message`}</Badge>
      )}
      {!isOrder(item) && item.isAnswered && <Badge tone="success">{t`Answered`}</Badge>}
      {isOrder(item) && !item.isOverdue && unansweredOf(item).length > 0 && (
        <Badge tone="waiting">
          <MessageCircle size={13} /> {t`Unanswered`}
        </Badge>
      )}
      {isOrder(item) && refundableCentsOf(item) > 0 && <Badge tone="waiting">{t`To refund`}</Badge>}
      {isOrder(item) && item.express && (
        <Badge tone="waiting">
          <Zap size={13} /> {t`Express`}
        </Badge>
      )}
      {item.isOverdue && (
        <Badge tone="danger">
          <Flag size={13} />{' '}
          {isOrder(item) && item.state === 'received' ? t`Not quoted within 24 h` : t`Unanswered for over 24 h`}
        </Badge>
      )}
      {item.hasFailedMail && (
        <Badge tone="danger">
          <MailWarning size={13} /> {t`E-mail not sent`}
        </Badge>
      )}
    </div>
  )
}
