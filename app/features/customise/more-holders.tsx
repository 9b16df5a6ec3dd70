import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useId, useState } from 'react'
import { maxBoxesOf } from '#domain/catalog/catalog.ts'
import { crowdingCents, HOLDERS_PER_PACK, MOST_HOLDERS_PER_LINE } from '#domain/order/split-row.ts'
import { readCount } from '#domain/pricing/read-count.ts'
import { CrowdingNotice } from '#forms/crowding-notice.tsx'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { CountInput } from '#ui/count-input.tsx'
import { row } from '#ui/layout.ts'
import type { PriceProps, StepProps } from './choices.ts'

const remark = css({ fontSize: 'sm', color: 'muted', '&[data-fault=true]': { fontWeight: 560, color: 'danger' } })

/** A row of several lines can carry more holders than the tiles offer. */
export function MoreHolders({ product, choices, mostLines, onChange }: StepProps & PriceProps): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const remarkId = useId()
  const [refusedAt, setRefusedAt] = useState<StepProps['choices']>()
  const { quantity, holdersPerBox } = choices
  if (quantity <= maxBoxesOf(product) && holdersPerBox <= MOST_HOLDERS_PER_LINE) return null
  const most = MOST_HOLDERS_PER_LINE * Math.min(quantity, mostLines)
  const mostHolders = number(most)
  const isRefused = refusedAt === choices

  function settle(typed: string): void {
    const count = HOLDERS_PER_PACK * Math.ceil((readCount(typed) ?? 0) / HOLDERS_PER_PACK)
    if (count > 0 && count <= most) onChange({ holdersPerBox: count })
    else setRefusedAt(choices)
  }
  return (
    <>
      <div className={row({ gap: 2 })}>
        <CountInput
          label={t`Another number of holders`}
          word={t`holders`}
          value={number(holdersPerBox)}
          isFramed
          {...{ isRefused }}
          describedBy={remarkId}
          onSettle={settle}
        />
        <p id={remarkId} data-fault={isRefused} className={remark}>{t`Type any number up to ${mostHolders}.`}</p>
      </div>
      <CrowdingNotice cents={crowdingCents(product, choices, mostLines)} />
    </>
  )
}
