import { Trans, useLingui } from '@lingui/react/macro'
import type { ComponentProps, ReactNode, SubmitEvent } from 'react'
import { settingsSchema } from '#domain/site/settings.ts'
import type { Company } from '#domain/site/snapshot.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { refreshShop } from '#shop/refresh-shop.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside, Card } from '#ui/card.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { useKeptState } from '../typing/use-kept.ts'
import { saveSettings } from './requests.ts'

export function CompanyForm({ saved }: { saved: Company }): ReactNode {
  const { t } = useLingui()
  const { run, isBusy } = useOwnerAction()
  const [edits, setEdits] = useKeptState<Partial<Company>>('company')
  const company = { ...saved, ...edits }
  const form = useCheckedForm(settingsSchema, { company })

  const field = (name: keyof Company): Omit<ComponentProps<typeof TextField>, 'label'> => ({
    name,
    value: company[name],
    error: form.errorAt(`company.${name}`),
    onChange: (value) => setEdits({ ...edits, [name]: value }),
  })

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const body = form.submit()
    if (!body || isBusy) return
    void run(async () => {
      await saveSettings(body)
      setEdits(undefined)
      await refreshShop()
    }, t`Company details saved`)
  }

  return (
    <Card title={t`Company details`}>
      <form ref={form.ref} noValidate onSubmit={submit} className={stack({ gap: 3 })}>
        <p className={aside}>
          <Trans>They appear on the site, in e-mails and on pro-formas. An empty one is left out.</Trans>
        </p>
        <TextField label={t`Legal name`} autoComplete="organization" {...field('legalName')} />
        <TextField label={t`Tax number`} autoComplete="off" {...field('taxId')} />
        <TextField label={t`Address`} autoComplete="street-address" {...field('address')} />
        <TextField label={t`Phone`} type="tel" autoComplete="tel" {...field('phone')} />
        <TextField label={t`E-mail`} inputMode="email" autoComplete="email" {...field('email')} />
        <Button type="submit" look="brand" aria-busy={isBusy} className={css({ justifySelf: 'start' })}>
          <Trans>Save</Trans>
        </Button>
      </form>
    </Card>
  )
}
