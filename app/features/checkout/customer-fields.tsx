import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { CountryField } from '#forms/country-field.tsx'
import { css } from '#styled/css'
import { TextField } from '#ui/field.tsx'
import type { CheckoutForm } from './checkout-form.ts'

export function CustomerFields({ form: { field, values } }: { form: CheckoutForm }): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <TextField label={t`Name`} autoComplete="name" {...field('name')} />
      <TextField
        label={t`Email`}
        autoComplete="email"
        inputMode="email"
        autoCapitalize="none"
        spellCheck={false}
        {...field('email')}
      />
      <TextField label={t`Business name`} autoComplete="organization" {...field('businessName')} />
      <TextField
        label={t`VAT number`}
        optional
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...field('vatNumber')}
      />
      <TextField label={t`Address`} autoComplete="street-address" {...field('address')} />
      <TextField label={t`Phone`} type="tel" autoComplete="tel" {...field('phone')} />
      <CountryField label={t`Country`} postcode={values.postcode} {...field('country')} />
      <div className={css({ display: 'grid', gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)', gap: '3' })}>
        <TextField label={t`City/village`} autoComplete="address-level2" {...field('city')} />
        <TextField label={t`Postcode`} autoComplete="postal-code" autoCapitalize="characters" {...field('postcode')} />
      </div>
    </>
  )
}
