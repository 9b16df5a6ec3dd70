import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import {
  accountOf,
  billedCentsOf,
  creditCentsOf,
  owedCentsOf,
  paidCentsOf,
  refundableCentsOf,
} from '#domain/billing/payments.ts'
import { shopDay } from '#domain/days.ts'
import { paymentStepSchema } from '#domain/order/payment-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { useFormats } from '#i18n/use-language.ts'
import { aside } from '#ui/card.tsx'
import { TextField } from '#ui/field.tsx'
import { Notice } from '#ui/notice.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { useDialogTyping } from '../typing/use-kept.ts'
import { sendStep } from './requests.ts'
import { type ChangeProps, useOrderChange } from './use-order-change.ts'

/** Where the account will stand after this entry. */
function Outcome({ order, addedCents }: { order: StoredOrder; addedCents: number }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const billedCents = billedCentsOf(order)
  if (!addedCents || paidCentsOf(order) + addedCents < 0 || billedCents === null) return null
  const entry = { amountCents: addedCents, paidOn: '', ...(addedCents < 0 && { billedCents }) }
  const payments = [...(order.payments ?? []), entry]
  const { standing, cents } = accountOf(billedCents, payments, order.state)
  if (standing === 'open') return null
  const creditCents = creditCentsOf(billedCents, payments) - creditCentsOf(billedCents, order.payments)
  const [amount, credit] = [money(cents), money(creditCents)]
  if (creditCents > 0) {
    return (
      <Notice title={t`${credit} of this refund is a credit`}>
        {t`It comes off the bill, so the buyer does not owe it again.`}{' '}
        {standing === 'due' && t`${amount} is then still to pay.`}
      </Notice>
    )
  }
  if (standing === 'settled') return <Notice tone="success">{t`The order is then paid in full.`}</Notice>
  if (standing === 'due') return <Notice>{t`${amount} is then still to pay.`}</Notice>
  return <Notice tone="waiting">{t`The buyer has then paid ${amount} too much.`}</Notice>
}

export function PaymentDialog({ isRefund, ...props }: ChangeProps & { isRefund: boolean }): ReactNode {
  const { t } = useLingui()
  const { order, onClose } = props
  const today = shopDay(new Date())
  const [amountCents, setAmount] = useDialogTyping(
    order.id,
    'amount',
    (isRefund ? refundableCentsOf(order) : owedCentsOf(order)) || Number.NaN,
  )
  const [paidOn, setPaidOn] = useDialogTyping(order.id, 'paidOn', today)
  const { revision, key, isBusy, send } = useOrderChange(props)
  const { ref, errorAt, submit } = useCheckedForm(paymentStepSchema(order, new Date()), {
    revision,
    step: isRefund ? 'refunded' : 'payment_added',
    payment: { amountCents, paidOn },
  })
  const label = isRefund ? t`Record a refund` : t`Record a payment`
  const addedCents = isRefund ? -amountCents : amountCents
  const isKnown = order.payments?.some((known) => known.amountCents === addedCents && known.paidOn === paidOn)

  function record(): void {
    const body = submit()
    if (body) void send(() => sendStep(order.id, body, key), t`Order updated`)
  }

  return (
    <FormDialog title={label} submitLabel={label} formRef={ref} isBusy={isBusy} onSubmit={record} onClose={onClose}>
      <AmountField
        kind="cents"
        label={t`Amount (€)`}
        value={amountCents}
        error={errorAt('payment.amountCents')}
        onChange={setAmount}
      />
      <TextField
        type="date"
        label={isRefund ? t`Refunded on` : t`Paid on`}
        max={today}
        value={paidOn}
        error={errorAt('payment.paidOn')}
        onChange={setPaidOn}
      />
      <div role="status">
        {isKnown && !isBusy ? (
          <Notice tone="waiting">{t`The same amount is already recorded for this day.`}</Notice>
        ) : (
          <Outcome order={order} addedCents={addedCents} />
        )}
      </div>
      {order.email && <p className={aside}>{t`The buyer gets a confirmation with the balance by e-mail.`}</p>}
    </FormDialog>
  )
}
