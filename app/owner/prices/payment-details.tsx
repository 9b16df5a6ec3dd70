import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { AmountField } from '#forms/amount-field.tsx'
import { css } from '#styled/css'
import { Card } from '#ui/card.tsx'
import { TextField } from '#ui/field.tsx'
import type { SectionProps } from './price-list-editor.tsx'

export function PaymentDetails({ list, change, errorAt }: SectionProps): ReactNode {
  const { t } = useLingui()
  const fields = [
    ['iban', 'IBAN'],
    ['bic', 'BIC'],
    ['name', t`Bank`],
  ] as const
  return (
    <Card title={<Trans>Payment details on the pro-forma</Trans>}>
      <div className={css({ display: 'grid', gridTemplateColumns: { md: '1fr 1fr' }, gap: '3' })}>
        {fields.map(([name, label]) => (
          <TextField
            key={name}
            label={label}
            autoComplete="off"
            value={list.bank[name]}
            error={errorAt(`bank.${name}`)}
            onChange={(value) => change({ bank: { ...list.bank, [name]: value } })}
          />
        ))}
        <AmountField
          kind="count"
          label={t`Days for which it is valid`}
          value={list.proformaValidDays}
          error={errorAt('proformaValidDays')}
          onChange={(proformaValidDays) => change({ proformaValidDays })}
        />
      </div>
    </Card>
  )
}
