import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { OrderState } from '#domain/order/order-states.ts'
import { Badge, type Tone } from '#ui/badge.tsx'

export const ORDER_STATE_LABELS: Record<OrderState, MessageDescriptor> = {
  received: msg`Received`,
  proforma_sent: msg`Pro-forma sent`,
  mockup_sent: msg`Mock-up sent`,
  changes_requested: msg`Changes requested`,
  approved: msg`Approved`,
  in_production: msg`In production`,
  shipped: msg`Shipped`,
  cancelled: msg`Cancelled`,
}

const TONES: Record<OrderState, Tone> = {
  received: 'neutral',
  proforma_sent: 'waiting',
  mockup_sent: 'waiting',
  changes_requested: 'waiting',
  approved: 'success',
  in_production: 'success',
  shipped: 'success',
  cancelled: 'danger',
}

export function OrderStateBadge({ state }: { state: OrderState }): ReactNode {
  const { t } = useLingui()
  return <Badge tone={TONES[state]}>{t(ORDER_STATE_LABELS[state])}</Badge>
}
