import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { css, cx } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { SelectField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import type { StepProps } from './choices.ts'

const STEP_ML = 10

/** Only a request: the maker alone may place a fill line. */
export function FillLineStep({ product, choices, onChange }: StepProps & { product: CupProduct }): ReactNode {
  const { t } = useLingui()
  const { fillLineMl } = choices
  const { volumeMl } = product.cup
  const steps = Array.from({ length: volumeMl / STEP_ML }, (_, step) => volumeMl - step * STEP_ML)
  const volumes = [...new Set([...steps, fillLineMl ?? volumeMl])]
  return (
    <Disclosure summary={t`Ask for a fill line`} isFilled={fillLineMl !== undefined}>
      <div className={cx(stack({ gap: 1 }), css({ paddingBottom: '2' }))}>
        <SelectField
          label={t`Volume at the fill line`}
          value={fillLineMl ?? ''}
          onChange={(volume) => onChange({ fillLineMl: Number(volume) || undefined })}
          hint={
            <Trans>
              Some countries require one on cups in which drinks are sold. Only the maker may place it, so your request
              goes on the pro-forma.
            </Trans>
          }
        >
          <option value="">{t`No fill line`}</option>
          {volumes.map((volume) => (
            <option key={volume} value={volume}>
              {volume} ml
            </option>
          ))}
        </SelectField>
      </div>
    </Disclosure>
  )
}
