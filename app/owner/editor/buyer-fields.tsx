import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LANGUAGES, type Language } from '#domain/language.ts'
import { type Address, NO_ADDRESS } from '#domain/order/delivery.ts'
import type { Customer } from '#domain/order/order.ts'
import type { StoredMessage } from '#domain/order/records.ts'
import { CountryField } from '#forms/country-field.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { Disclosure } from '#ui/disclosure.tsx'
import { SelectField, TextField } from '#ui/field.tsx'
import { CONTACT_LABELS, type ContactField } from '../inbox/contact-fields.ts'
import { detailGrid, folded } from './content-fields.tsx'

export type Buyer = Customer & { language: Language; delivery: Address }

export function buyerOf(message: StoredMessage | undefined, language: Language): Buyer {
  const sender = message?.kind === 'subject' ? undefined : message
  return {
    ...NO_ADDRESS,
    name: message?.name ?? '',
    email: message?.email ?? '',
    phone: message?.kind === 'quote' ? message.phone : '',
    businessName: sender?.company ?? '',
    country: sender?.country ?? '',
    vatNumber: '',
    language: message?.language ?? language,
    delivery: NO_ADDRESS,
  }
}

interface FieldsProps<Values> {
  values: Values
  change(part: Partial<Values>): void
  errorAt(path: string): string | undefined
}

function AddressFields({ values, change, errorAt }: FieldsProps<Address>): ReactNode {
  const { t } = useLingui()
  const field = (name: keyof Address) => ({
    label: t(CONTACT_LABELS[name]),
    autoComplete: 'off',
    value: values[name],
    error: errorAt(name),
    onChange: (typed: string) => change({ [name]: typed }),
  })
  return (
    <>
      <TextField {...field('address')} />
      <TextField {...field('postcode')} />
      <TextField {...field('city')} />
      <CountryField {...field('country')} postcode={values.postcode} />
    </>
  )
}

function ContactInput({
  name,
  values,
  change,
  errorAt,
  hint,
}: FieldsProps<Buyer> & { name: ContactField; hint?: string | undefined }): ReactNode {
  const { t } = useLingui()
  return (
    <TextField
      label={t(CONTACT_LABELS[name])}
      hint={hint}
      optional={name === 'businessName'}
      inputMode={name === 'email' ? 'email' : name === 'phone' ? 'tel' : undefined}
      autoCapitalize={name === 'email' ? 'off' : undefined}
      autoComplete="off"
      value={values[name]}
      error={errorAt(name)}
      onChange={(typed) => change({ [name]: typed })}
    />
  )
}

/** What a call must leave behind. */
export function BuyerFields(props: FieldsProps<Buyer>): ReactNode {
  const { values, change } = props
  const { t } = useLingui()
  const languages = new Intl.DisplayNames(useLanguage(), { type: 'language' })
  const mailing = values.email.trim()
    ? t`The receipt and the private link go here.`
    : t`Without one, no e-mail is sent.`
  return (
    <div className={detailGrid}>
      <ContactInput name="name" {...props} />
      <ContactInput name="phone" {...props} />
      <ContactInput name="email" hint={mailing} {...props} />
      <ContactInput name="businessName" {...props} />
      <SelectField
        label={t`The buyer's language`}
        value={values.language}
        onChange={(language) => change({ language: language as Language })}
      >
        {LANGUAGES.map((language) => (
          <option key={language} value={language}>
            {languages.of(language)}
          </option>
        ))}
      </SelectField>
    </div>
  )
}

/** What can follow later, under the order's contact details. */
export function BuyerAddresses(props: FieldsProps<Buyer>): ReactNode {
  const { values, change, errorAt } = props
  const { t } = useLingui()
  const isTyped = (fields: string[]): boolean => fields.some(Boolean)
  return (
    <>
      <Disclosure
        summary={t`Address and VAT number`}
        className={folded}
        isFilled={isTyped([values.address, values.country, values.vatNumber])}
      >
        <div className={detailGrid}>
          <AddressFields {...props} />
          <ContactInput name="vatNumber" {...props} />
        </div>
      </Disclosure>
      <Disclosure
        summary={t`Another delivery address`}
        className={folded}
        isFilled={isTyped(Object.values(values.delivery))}
      >
        <div className={detailGrid}>
          <AddressFields
            values={values.delivery}
            change={(part) => change({ delivery: { ...values.delivery, ...part } })}
            errorAt={(name) => errorAt(`delivery.${name}`)}
          />
        </div>
      </Disclosure>
    </>
  )
}
