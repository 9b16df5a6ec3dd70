import { useLingui } from '@lingui/react/macro'
import { MailX, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { isProformaOutdated } from '#domain/billing/revision.ts'
import { deliveryLine } from '#domain/order/delivery.ts'
import { canTake } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { Notice } from '#ui/notice.tsx'

export function OutdatedProforma({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  if (!isProformaOutdated(order) || !canTake(order.state, 'proforma_sent')) return null
  const number = order.proformas?.at(-1)?.number
  return (
    <Notice tone="waiting" icon={TriangleAlert} title={t`The pro-forma no longer fits the order`}>
      {order.pendingBill
        ? t`The order has been edited since ${number}. The balance follows that pro-forma until you correct it.`
        : t`The VAT number or the place of delivery has changed since ${number}. Send a corrected pro-forma.`}
    </Notice>
  )
}

export function NoDeliveryAddress({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  if (order.address || deliveryLine(order)) return null
  return <Notice tone="waiting" icon={TriangleAlert} title={t`This order has no address to ship to`} />
}

export function NoEmailAddress({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  if (order.email || !canTake(order.state, 'edited')) return null
  return (
    <Notice icon={MailX}>
      {t`This order has no e-mail address, so nothing is mailed. Pass the papers on yourself, or add one to the contact details.`}
    </Notice>
  )
}
