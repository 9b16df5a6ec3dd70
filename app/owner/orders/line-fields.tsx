import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import type { OrderLine } from '#domain/order/line.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { wholeRow } from '../parts/editable-list.tsx'
import { LongLineField } from '../parts/long-line-field.tsx'

export const BLANK_LINE: ProformaLine = { description: '', boxes: 0, amountCents: Number.NaN, discounted: false }

interface Props {
  line: ProformaLine
  /** The ordered line that it bills, if any. */
  item?: OrderLine | undefined
  change(part: Partial<ProformaLine>): void
  errorAt(field: keyof ProformaLine): string | undefined
}

export function LineFields({ line, item, change, errorAt }: Props): ReactNode {
  const { t, i18n } = useLingui()
  const billed = item?.kind === 'cup' && line.boxes > 0 && { ...item, quantity: line.boxes }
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
        hint={billed && describeLine(billed, billed.product, i18n).units}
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
