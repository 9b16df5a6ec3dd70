import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { EntryView } from '#data/outbox/views.ts'
import { OrderStateBadge } from '#order/progress/state-badge.tsx'
import { Badge, type Tone } from '#ui/badge.tsx'

const STATES: Record<EntryView['state'], [Tone, MessageDescriptor]> = {
  waiting: ['waiting', msg`Not sent yet`],
  sent: ['success', msg`Confirmed`],
  refused: ['danger', msg`Refused`],
  withdrawing: ['waiting', msg`Withdrawal waiting`],
  withdrawn: ['neutral', msg`Withdrawn`],
}

export function StateBadge({ entry }: { entry: EntryView }): ReactNode {
  const { t } = useLingui()
  const progress = entry.kind === 'order' ? entry.progress : undefined
  if (progress && progress !== 'received') return <OrderStateBadge state={progress} />
  const [tone, label] = STATES[entry.state]
  return <Badge tone={tone}>{entry.kind === 'message' && entry.state === 'sent' ? t`Sent` : t(label)}</Badge>
}
