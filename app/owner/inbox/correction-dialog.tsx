import { Trans, useLingui } from '@lingui/react/macro'
import { type ReactNode, type SubmitEvent, useId, useState } from 'react'
import { messageCorrectionSchema, orderCorrectionSchema } from '#domain/order/inbox.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { Checkbox } from '#ui/checkbox.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { TextField } from '#ui/field.tsx'
import { stack } from '#ui/layout.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { ownerRequest } from '../session/owner-session.ts'
import { type Item, isOrder, pathOf } from './boxes.ts'
import { CONTACT_LABELS, type ContactField, contactOf, correctableFields } from './contact-fields.ts'

export function CorrectionDialog({ item, onClose }: { item: Item; onClose(): void }): ReactNode {
  const { t } = useLingui()
  const formId = useId()
  const { run, isBusy } = useOwnerAction()
  // Only what was edited is sent, so a correction made elsewhere meanwhile is not undone.
  const [edits, setEdits] = useState<Partial<Record<ContactField, string>>>({})
  const [resendChoice, setResendChoice] = useState<boolean>()
  const resends = resendChoice ?? (edits.email ?? item.email) !== item.email
  const form = useCheckedForm(
    isOrder(item) ? orderCorrectionSchema : messageCorrectionSchema,
    isOrder(item) ? { ...edits, revision: item.revision } : { email: item.email, ...edits },
  )

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const body = form.submit()
    if (!body || isBusy) return
    async function correct(): Promise<void> {
      await ownerRequest(`${pathOf(item)}/contact`, { method: 'PUT', body })
      if (resends) await ownerRequest(`${pathOf(item)}/receipt`, { method: 'POST' })
    }
    if (await run(correct, t`Details corrected`)) onClose()
  }

  const save = (
    <Button type="submit" form={formId} look="brand" wide aria-busy={isBusy}>
      <Trans>Save</Trans>
    </Button>
  )
  return (
    <Dialog title={t`Correct the details`} footer={save} onClose={onClose}>
      <form id={formId} ref={form.ref} noValidate onSubmit={submit} className={stack({ gap: 3 })}>
        <p className={aside}>
          <Trans>What the buyer typed is kept beside your correction.</Trans>
        </p>
        {correctableFields(item).map((field) => (
          <TextField
            key={field}
            label={t(CONTACT_LABELS[field])}
            inputMode={field === 'email' ? 'email' : field === 'phone' ? 'tel' : undefined}
            autoComplete="off"
            value={edits[field] ?? contactOf(item)[field]}
            error={form.errorAt(field)}
            onChange={(value) => setEdits({ ...edits, [field]: value })}
          />
        ))}
        <Checkbox checked={resends} onChange={setResendChoice}>
          <Trans>Resend the receipt</Trans>
        </Checkbox>
      </form>
    </Dialog>
  )
}
