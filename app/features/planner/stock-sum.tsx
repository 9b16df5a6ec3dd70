import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import type { EventPlan } from './use-plan.ts'

const term = css({ display: 'flex', justifyContent: 'space-between', gap: '3', fontVariantNumeric: 'tabular-nums' })

/** How the number of cups comes about. */
export function StockSum({ plan: { stock, event } }: { plan: EventPlan }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const terms: [string, number][] = [
    [event.days > 1 ? t`For the busiest day` : t`For the day`, stock.busiestDay],
    [event.isWashedOvernight ? t`To replace lost cups` : t`For the further days`, stock.furtherDays],
    [t`Spare cups`, stock.spare],
  ]
  return (
    <dl className={css({ marginTop: '2', fontSize: 'sm', color: 'brand.mutedOnDeep' })}>
      {terms
        .filter(([, cups]) => cups > 0)
        .map(([name, cups], index) => (
          <div key={name} className={term}>
            <dt>{name}</dt>
            <dd>{`${index > 0 ? '+\u00a0' : ''}${number(cups)}`}</dd>
          </div>
        ))}
    </dl>
  )
}
