import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { useSearchParams } from 'react-router-dom'
import { quoteSchema } from '#domain/order/message.ts'
import { useDraftForm } from '#forms/use-draft-form.ts'
import { css, cx } from '#styled/css'
import { TextAreaField, TextField } from '#ui/field.tsx'
import { ConfigurationFields } from './configuration-fields.tsx'
import { MessageForm, wideField } from './message-form.tsx'
import { configurationIn, NO_CONFIGURATION } from './quote-query.ts'
import { CompanyFields, NO_SENDER, PersonFields } from './sender-fields.tsx'

const NAME = 'quote'
const EMPTY = { kind: 'quote', ...NO_CONFIGURATION, ...NO_SENDER, phone: '', message: '' }

const part = cx(wideField, css({ textStyle: 'heading', '&:not(:first-child)': { marginTop: '4' } }))

export function QuoteForm(): ReactNode {
  const { t } = useLingui()
  const form = useDraftForm({ name: NAME, empty: EMPTY, schema: quoteSchema })
  const [query, setQuery] = useSearchParams()

  const moveIntoDraft = useEffectEvent((link: URLSearchParams) => {
    const configuration = configurationIn(link)
    if (!configuration) return
    const message = link.get('message')
    form.prefill(message && !form.values.message ? { ...configuration, message } : configuration)
    // Left in the address, it would undo the buyer's changes on a reload.
    setQuery({}, { replace: true })
  })
  useEffect(() => {
    if (form.isRestored) moveIntoDraft(query)
  }, [form.isRestored, query])

  return (
    <MessageForm name={NAME} form={form} submitLabel={t`Request a quote`}>
      <h2 className={part}>{t`What you need`}</h2>
      <ConfigurationFields field={form.field} />
      <TextAreaField
        label={t`Message`}
        hint={t`The kind of event, the place and the dates help us most.`}
        className={wideField}
        {...form.field('message')}
      />
      <h2 className={part}>{t`Your details`}</h2>
      <PersonFields field={form.field} />
      <CompanyFields field={form.field} />
      <TextField label={t`Phone`} optional type="tel" autoComplete="tel" {...form.field('phone')} />
    </MessageForm>
  )
}
