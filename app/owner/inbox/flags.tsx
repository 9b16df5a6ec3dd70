import { useLingui } from '@lingui/react/macro'
import { Flag, MailWarning, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { OrderStateBadge } from '#order/progress/state-badge.tsx'
import { Badge } from '#ui/badge.tsx'
import { row } from '#ui/layout.ts'
import { type Item, isOrder } from './boxes.ts'

export function Flags({ item }: { item: Item }): ReactNode {
  const { t } = useLingui()
  return (
    <div className={row({ gap: 1 })}>
      {isOrder(item) ? (
        <OrderStateBadge state={item.state} />
      ) : (
        <Badge>{item.kind === 'quote' ? t`Quote request` : t`Message`}</Badge>
      )}
      {!isOrder(item) && item.isAnswered && <Badge tone="success">{t`Answered`}</Badge>}
      {isOrder(item) && item.express && (
        <Badge tone="waiting">
          <Zap size={13} /> {t`Express`}
        </Badge>
      )}
      {item.isOverdue && (
        <Badge tone="danger">
          <Flag size={13} /> {isOrder(item) ? t`Not quoted within 24 h` : t`Unanswered for over 24 h`}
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
