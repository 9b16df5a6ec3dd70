import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { BasedTerms } from '#domain/billing/revision.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { useFormats } from '#i18n/use-language.ts'
import { Notice } from '#ui/notice.tsx'

/** In the editor: what a change of the order has made it work out afresh, beside what the last pro-forma said. */
export function RevisionNotice({ order, afresh }: { order: StoredOrder; afresh: BasedTerms['afresh'] }): ReactNode {
  const { t } = useLingui()
  const { money, number: figure } = useFormats()
  const last = order.proformas?.at(-1)
  const number = last?.number
  if (afresh.length === 0) return last && <Notice>{t`VAT and shipping start as they were on ${number}.`}</Notice>
  const [rate, amount] = [figure(last?.terms.vat.rate ?? 0), money(last?.terms.shippingCents ?? 0)]
  const words = {
    vies: t`The VAT number is new, so it needs confirming in VIES again.`,
    vat: last ? t`VAT is worked out afresh. It was ${rate}%.` : t`VAT is worked out afresh.`,
    shipping: last ? t`Shipping is worked out afresh. It was ${amount}.` : t`Shipping is worked out afresh.`,
  }
  return (
    <Notice tone="waiting" role="status" title={t`The order has changed`}>
      {afresh.map((part) => (
        <p key={part}>{words[part]}</p>
      ))}
    </Notice>
  )
}
