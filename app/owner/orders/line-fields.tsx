import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { wholeRow } from '../parts/editable-list.tsx'
import { LongLineField } from '../parts/long-line-field.tsx'

export const BLANK_LINE: ProformaLine = { description: '', boxes: 0, amountCents: Number.NaN, discounted: false }

interface Props {
  line: ProformaLine
  change(part: Partial<ProformaLine>): void
  errorAt(field: keyof ProformaLine): string | undefined
}

export function LineFields({ line, change, errorAt }: Props): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <LongLineField
        label={t`Description`}
        className={wholeRow}
        value={line.description}
        error={errorAt('description')}
        onChange={(description) => change({ description })}
      />
      <AmountField
        kind="count"
        label={t`Boxes`}
        whenEmpty={0}
        value={line.boxes}
        error={errorAt('boxes')}
        onChange={(boxes) => change({ boxes })}
      />
      <AmountField
        kind="cents"
        label={t`Line total (€)`}
        value={line.amountCents}
        error={errorAt('amountCents')}
        onChange={(amountCents) => change({ amountCents })}
      />
    </>
  )
}
