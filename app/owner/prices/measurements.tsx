import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { ProductPrices } from '#domain/pricing/price-list.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { fieldGrid } from '../parts/editable-list.tsx'
import type { SectionProps } from './price-list-editor.tsx'

interface Props extends Pick<SectionProps, 'errorAt'> {
  nominal: CupDimensions
  measured: ProductPrices['measured']
  onChange(measured: ProductPrices['measured']): void
}

/** The fields start empty, so that nominal figures are never passed off as measured ones. */
const UNMEASURED = { heightMm: Number.NaN, topDiameterMm: Number.NaN, bottomDiameterMm: Number.NaN }

export function Measurements({ nominal, measured, onChange, errorAt }: Props): ReactNode {
  const { t } = useLingui()
  const fields = [
    ['heightMm', t`Height (mm)`],
    ['topDiameterMm', t`Top diameter (mm)`],
    ['bottomDiameterMm', t`Base diameter (mm)`],
  ] as const
  const nominalHint = (millimetres: number): string => t`Nominal: ${millimetres}`
  return (
    <>
      <Checkbox
        checked={measured !== null}
        onChange={(isOn) => onChange(isOn ? UNMEASURED : null)}
        hint={<Trans>Until then, the design template says that its dimensions are nominal.</Trans>}
      >
        <Trans>I have measured this cup</Trans>
      </Checkbox>
      {measured && (
        <div className={fieldGrid}>
          {fields.map(([name, label]) => (
            <AmountField
              key={name}
              kind="millimetres"
              label={label}
              hint={nominalHint(nominal[name])}
              value={measured[name]}
              error={errorAt(`measured.${name}`)}
              onChange={(value) => onChange({ ...measured, [name]: value })}
            />
          ))}
        </div>
      )}
    </>
  )
}
