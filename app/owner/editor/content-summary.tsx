import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { billedCentsOfRow } from '#domain/billing/goods.ts'
import type { FirstSent } from '#domain/order/records.ts'
import { withKitsCents } from '#domain/pricing/pricing.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const entry = css({
  display: 'flex',
  justifyContent: 'space-between',
  gap: '4',
  paddingBlock: '1',
  fontSize: 'sm',
  '& > :last-child': { flexShrink: 0, maxWidth: '50%', textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
})

/** One version of an order in a few lines, to hold against another. */
export function ContentSummary({ content }: { content: FirstSent }): ReactNode {
  const { t, i18n } = useLingui()
  const { money, date } = useFormats()
  const { items, charges, discountCents, discountCode, eventDate, express, purchaseOrder } = content
  const entries: [label: string, value: string | false][] = [
    ...items.map((row): [string, string] => {
      const { name, boxes, units, cup } = describeLine(row, row.product, i18n)
      const words = [name, boxes, units, ...(cup?.brief ?? []), cup?.artwork, row.remark]
      return [words.filter(Boolean).join(' · '), money(billedCentsOfRow(row))]
    }),
    ...charges.map(({ description, amountCents }): [string, string] => [description, money(amountCents)]),
    [`${t`Discount`} ${discountCode}`, discountCents > 0 && money(-discountCents)],
    [t`Total`, money(withKitsCents(content.totalCents, content.items))],
    [t`Event date`, eventDate && date(eventDate)],
    [t`Production`, express && t`Express requested`],
    [t`Purchase order`, purchaseOrder],
  ]
  return (
    <ul>
      {entries.map(
        ([label, value], position) =>
          value && (
            <li key={position} className={entry}>
              <span>{label}</span>
              <span>{value}</span>
            </li>
          ),
      )}
    </ul>
  )
}
