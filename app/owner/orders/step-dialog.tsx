import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { chargedCentsOf, owedCentsOf, paidCentsOf } from '#domain/billing/payments.ts'
import type { OrderStep } from '#domain/order/order-states.ts'
import { type OwnerStep, ownerStepSchema } from '#domain/order/owner-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { useFormats } from '#i18n/use-language.ts'
import { TextField } from '#ui/field.tsx'
import { Notice } from '#ui/notice.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { useDialogTyping } from '../typing/use-kept.ts'
import { CommentField } from './comment-field.tsx'
import { NoDeliveryAddress, OutdatedProforma, UnapprovedLines } from './order-warnings.tsx'
import { type Refusal, RefusedStep } from './refused-step.tsx'
import { sendStep } from './requests.ts'
import { type ChangeProps, useOrderChange } from './use-order-change.ts'

/** What the owner should know of the money before a step that cannot be taken back. */
function PaymentWarning({ order, step }: { order: StoredOrder; step: OrderStep }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const [paidCents, owedCents] = [paidCentsOf(order), owedCentsOf(order)]
  const [paid, owed, total] = [money(paidCents), money(owedCents), money(chargedCentsOf(order) ?? 0)]
  if (step === 'cancelled' && paidCents > 0) {
    return <Notice tone="waiting">{t`The buyer has paid ${paid}. If you send it back, record a refund.`}</Notice>
  }
  if (step === 'money_kept') return <Notice>{t`${paid} stays in the books as received, and is not refunded.`}</Notice>
  if ((step !== 'in_production' && step !== 'shipped') || owedCents === 0) return null
  return (
    <Notice tone="waiting">
      {order.payments?.length
        ? t`${owed} of ${total} is still to pay.`
        : t`No payment has been recorded for this order.`}
    </Notice>
  )
}

export type PlainStep = Exclude<Exclude<OwnerStep, { payment: object }>['step'], 'payment_removed' | 'no_answer_needed'>

export const STEP_WORDS: Record<PlainStep, { label: MessageDescriptor; effect: MessageDescriptor }> = {
  approved: {
    label: msg`Record the buyer's approval`,
    effect: msg`For an approval of the latest mock-up that you were given by phone or e-mail. The buyer gets a confirmation.`,
  },
  mockup_waived: {
    label: msg`Approve without a mock-up`,
    effect: msg`For an order with nothing to print, or a repeat of an approved design. The buyer is told by e-mail.`,
  },
  designs_approved: {
    label: msg`Approve the remaining designs`,
    effect: msg`For designs that no approved mock-up shows, once the buyer has agreed to them. The buyer is told by e-mail, with your message.`,
  },
  in_production: {
    label: msg`Start production`,
    effect: msg`The buyer is told by e-mail, and can no longer withdraw the order or request changes.`,
  },
  shipped: {
    label: msg`Mark as shipped`,
    effect: msg`The buyer is told by e-mail, and sees the tracking link on the order's page.`,
  },
  carrier_link_changed: {
    label: msg`Change the tracking link`,
    effect: msg`The buyer sees the new link on the order's page.`,
  },
  cancelled: {
    label: msg`Cancel the order`,
    effect: msg`The buyer is told by e-mail. A cancelled order cannot be reopened.`,
  },
  money_kept: {
    label: msg`Keep what was paid`,
    effect: msg`For a deposit on work that was done. The buyer sees it on the order's page, and gets an e-mail only if you write a message.`,
  },
  keeping_undone: {
    label: msg`Stop keeping the payment`,
    effect: msg`The money is to refund again. The buyer sees it on the order's page, and gets an e-mail only if you write a message.`,
  },
  link_revoked: {
    label: msg`Replace the private link`,
    effect: msg`The present link stops working at once, and a new one is e-mailed to the order's address.`,
  },
}

/** In place of a step's effect, for an order that has no e-mail address. */
const UNMAILED: Partial<Record<PlainStep, MessageDescriptor>> = {
  cancelled: msg`No e-mail is sent, so tell the buyer yourself. A cancelled order cannot be reopened.`,
  link_revoked: msg`The present link stops working at once. No e-mail is sent.`,
}

interface Props extends ChangeProps {
  step: PlainStep
  refusal: Refusal | undefined
}

/** Asks before a step that needs no document. */
export function StepDialog({ step, refusal, ...props }: Props): ReactNode {
  const { t } = useLingui()
  const { order, onClose } = props
  const [comment, setComment] = useDialogTyping(props.order.id, 'comment', '')
  const [carrierUrl, setCarrierUrl] = useDialogTyping(order.id, 'carrierUrl', order.carrierUrl ?? '')
  const { revision, key, isBusy, send } = useOrderChange(props)
  const { ref, errorAt, submit } = useCheckedForm(ownerStepSchema, { revision, step, comment, carrierUrl })
  const label = t(STEP_WORDS[step].label)

  function take(): void {
    const body = submit()
    if (body) void send(() => sendStep(order.id, body, key), t`Order updated`)
  }

  if (refusal && !isBusy) return <RefusedStep title={label} {...refusal} {...props} />
  return (
    <FormDialog title={label} submitLabel={label} formRef={ref} isBusy={isBusy} onSubmit={take} onClose={onClose}>
      <p>
        {t(
          order.email
            ? STEP_WORDS[step].effect
            : (UNMAILED[step] ?? msg`No e-mail is sent, so tell the buyer yourself.`),
        )}
      </p>
      {(step === 'in_production' || step === 'shipped') && <NoDeliveryAddress order={order} />}
      {step === 'in_production' && <OutdatedProforma order={order} />}
      <PaymentWarning order={order} step={step} />
      {step === 'designs_approved' && <UnapprovedLines order={order} />}
      {(step === 'shipped' || step === 'carrier_link_changed') && (
        <TextField
          label={t`The carrier's tracking link`}
          optional
          inputMode="url"
          autoCapitalize="none"
          autoComplete="off"
          value={carrierUrl}
          error={
            errorAt('carrierUrl') && t`Paste the whole web address. A tracking number alone can go in the message.`
          }
          onChange={setCarrierUrl}
        />
      )}
      {!order.erasedAt && <CommentField value={comment} error={errorAt('comment')} onChange={setComment} />}
    </FormDialog>
  )
}
