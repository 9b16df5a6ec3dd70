import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { InboxOrder } from '#domain/order/inbox.ts'
import type { OrderNotice } from '#domain/order/order.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Notice } from '#ui/notice.tsx'

/** What changed between the buyer's screen and the order's arrival. */
export function OrderNotices({ order }: { order: InboxOrder }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const seenCents = order.expectedTotalCents ?? order.totalCents
  const [seen, total, difference] = [seenCents, order.totalCents, Math.abs(order.totalCents - seenCents)].map(money)
  const code = order.discountCode
  const texts: Record<OrderNotice, string> = {
    total_changed: t`The buyer saw a total of ${seen}. At your prices it is ${total}, a difference of ${difference}.`,
    code_not_valid: t`The code ${code} was not valid when the order arrived, and was not applied.`,
    product_withdrawn: t`The order names a product or cup colour that you no longer offer.`,
  }
  return order.notices.map((notice) => (
    <Notice key={notice} tone="waiting">
      {texts[notice]}
    </Notice>
  ))
}
