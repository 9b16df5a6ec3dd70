import { Trans, useLingui } from '@lingui/react/macro'
import { type ComponentProps, Fragment, type ReactNode } from 'react'
import { messageCorrectionSchema, orderCorrectionSchema } from '#domain/order/inbox.ts'
import { wholePhone } from '#domain/places/phone.ts'
import { CountryField } from '#forms/country-field.tsx'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { aside } from '#ui/card.tsx'
import { TextField } from '#ui/field.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { useDialogTyping } from '../typing/use-kept.ts'
import { type Item, isOrder } from './boxes.ts'
import { CONTACT_LABELS, type ContactField, contactOf, correctableFields } from './contact-fields.ts'
import { correctContact } from './requests.ts'
import { useResendChoices } from './use-resend-choices.tsx'

const KEYBOARDS: Partial<Record<ContactField, 'email' | 'tel'>> = { email: 'email', phone: 'tel' }

export function CorrectionDialog({ item, onClose }: { item: Item; onClose(): void }): ReactNode {
  const { t } = useLingui()
  const { run, key, isBusy } = useOwnerAction()
  // Only what was edited is sent, so a correction made elsewhere meanwhile is not undone.
  const [edits, setEdits] = useDialogTyping<Partial<Record<ContactField, string>>>(item.id, 'edits', {})
  const { choices, resend } = useResendChoices(item, edits.email)
  const phone = edits.phone && isOrder(item) && wholePhone(edits.phone.trim(), edits.country ?? item.country)
  const form = useCheckedForm(
    isOrder(item) ? orderCorrectionSchema : messageCorrectionSchema,
    isOrder(item) ? { ...edits, ...(phone && { phone }), revision: item.revision } : { email: item.email, ...edits },
  )

  const shown = { ...contactOf(item), ...edits }
  const propsOf = (field: ContactField): ComponentProps<typeof CountryField> => ({
    label: t(CONTACT_LABELS[field]),
    autoComplete: 'off',
    value: shown[field] ?? '',
    error: form.errorAt(field),
    onChange: (value) => setEdits({ ...edits, [field]: value }),
  })

  async function submit(): Promise<void> {
    const body = form.submit()
    if (!body || isBusy) return
    const correct = async (): Promise<void> => {
      await correctContact(item, body)
      await resend(key)
    }
    if (await run(correct, t`Details corrected`)) onClose()
  }

  return (
    <FormDialog
      title={t`Correct the details`}
      submitLabel={t`Save`}
      formRef={form.ref}
      isBusy={isBusy}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className={aside}>
        <Trans>What the buyer typed is kept beside your correction.</Trans>
      </p>
      {correctableFields(item).map((field) => (
        <Fragment key={field}>
          {field === 'country' ? (
            <CountryField {...propsOf(field)} postcode={shown.postcode} />
          ) : (
            <TextField {...propsOf(field)} inputMode={KEYBOARDS[field]} />
          )}
          {field === 'email' && choices}
        </Fragment>
      ))}
    </FormDialog>
  )
}
