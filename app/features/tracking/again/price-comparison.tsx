import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Totals } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const table = css({
  width: 'full',
  fontVariantNumeric: 'tabular-nums',
  '& th': { fontWeight: 'inherit', textAlign: 'start' },
  '& :is(td, thead th)': { paddingInlineStart: '3', textAlign: 'end' },
  '& td': { whiteSpace: 'nowrap' },
  '& :is(thead, td:nth-child(2))': { color: 'muted' },
  '& thead': { fontSize: 'sm' },
  '& tbody tr:last-child': { fontSize: 'lg', fontWeight: 720 },
})

export function PriceComparison({ last, today }: { last: Totals; today: Totals }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const discount = ({ discountCents }: Totals): string => (discountCents > 0 ? `−${money(discountCents)}` : '—')
  const beforeTotal: [string, (totals: Totals) => string][] = [
    [t`Subtotal`, ({ subtotalCents }) => money(subtotalCents)],
    [t`Discount`, discount],
  ]
  const total: (typeof beforeTotal)[number] = [t`Total`, ({ totalCents }) => money(totalCents)]
  const rows = last.discountCents + today.discountCents > 0 ? [...beforeTotal, total] : [total]
  return (
    <table className={table}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t`Last time`}</th>
          <th scope="col">{t`Today`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, figureOf]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{figureOf(last)}</td>
            <td>{figureOf(today)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
