import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { CountryField } from '#forms/country-field.tsx'
import type { DraftForm } from '#forms/use-draft-form.ts'
import { TextField } from '#ui/field.tsx'

export const NO_SENDER = { name: '', email: '', company: '', country: '' }

type Props = Pick<DraftForm<typeof NO_SENDER, unknown>, 'field'>

export function PersonFields({ field }: Props): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <TextField label={t`Name`} autoComplete="name" autoCapitalize="words" {...field('name')} />
      <TextField label={t`Email`} type="email" autoComplete="email" {...field('email')} />
    </>
  )
}

export function CompanyFields({ field }: Props): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <TextField label={t`Company`} autoComplete="organization" {...field('company')} />
      <CountryField label={t`Country`} {...field('country')} />
    </>
  )
}
