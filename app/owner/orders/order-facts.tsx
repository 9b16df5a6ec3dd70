import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatDuration } from '#domain/duration.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { useFormats, useLanguage } from '#i18n/use-language.ts'
import { Card } from '#ui/card.tsx'
import { TOPIC_LABELS } from '../messages/topic-labels.ts'
import { Fact, Facts } from '../parts/facts.tsx'

export function OrderFacts({ order }: { order: InboxOrder }): ReactNode {
  const { t } = useLingui()
  const { date, dateTime } = useFormats()
  const wait = formatDuration((Date.parse(order.receivedAt) - Date.parse(order.placedAt)) / 1000, useLanguage())
  return (
    <Card level={3} title={t`Event and delivery`}>
      <Facts>
        <Fact label={t`Event date`}>{order.eventDate && date(order.eventDate)}</Fact>
        <Fact label={t`Production`}>{order.express && t`Express requested`}</Fact>
        <Fact label={t`Delivery address`}>{order.deliveryAddress}</Fact>
        <Fact label={t`Purchase order`}>{order.purchaseOrder}</Fact>
        <Fact label={t`Also interested in`}>
          {order.interests.map((service) => t(TOPIC_LABELS[service])).join(', ')}
        </Fact>
        <Fact label={t`Placed on`}>{dateTime(order.placedAt)}</Fact>
        <Fact label={t`Connection`}>{order.placedOffline && t`Placed offline, and waited ${wait}`}</Fact>
        <Fact label={t`Provisional reference`}>{order.reference}</Fact>
        <Fact label={t`The buyer's note`} isWide>
          {order.note}
        </Fact>
      </Facts>
    </Card>
  )
}
