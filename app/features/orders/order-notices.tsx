import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { OrderView } from '#data/outbox/views.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Notice } from '#ui/notice.tsx'

function useChanges({ details, wasWithdrawnTooLate }: OrderView): string[] {
  const { t } = useLingui()
  const { money } = useFormats()
  const changes = wasWithdrawnTooLate ? [t`The order was already in production, so it could not be withdrawn.`] : []
  if (!details?.receipt) return changes
  const code = details.request.discountCode
  const [shown, charged] = [money(details.shown.totalCents), money(details.receipt.totalCents)]
  const words = {
    total_changed: t`You saw a total of ${shown}. When the order arrived, it came to ${charged}.`,
    code_not_valid: t`The code ${code} was not valid when the order arrived.`,
    product_withdrawn: t`A product or cup colour in this order is no longer offered. We will contact you about it.`,
  }
  const unsent = details.uploads
    .filter(({ state }) => state === 'refused')
    .map(({ file: { name } }) => t`We could not take the file ${name}. Send it from the order's page, or by e-mail.`)
  return [...changes, ...details.receipt.notices.flatMap((notice) => words[notice] ?? []), ...unsent]
}

/** What changed while an order waited, and how far its artwork has come. */
export function OrderNotices({ order }: { order: OrderView }): ReactNode {
  const changes = useChanges(order)
  return (
    <>
      {changes.map((change) => (
        <Notice key={change} tone="waiting">
          {change}
        </Notice>
      ))}
      {order.state === 'sent' && order.uploadProgress !== undefined && (
        <label className={css({ display: 'grid', gap: '1', fontSize: 'sm' })}>
          <Trans>Your artwork is still being sent. Keep the app open.</Trans>
          <progress value={order.uploadProgress} className={css({ width: 'full', accentColor: 'brand' })} />
        </label>
      )}
    </>
  )
}
