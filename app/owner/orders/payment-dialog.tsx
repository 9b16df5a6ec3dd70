import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useState } from 'react'
import { shopDay } from '#domain/days.ts'
import { ownerStepSchema } from '#domain/order/owner-steps.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { useCheckedForm } from '#forms/use-checked-form.ts'
import { TextField } from '#ui/field.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { sendStep } from './requests.ts'
import { type ChangeProps, useOrderChange } from './use-order-change.ts'

export function PaymentDialog(props: ChangeProps): ReactNode {
  const { t } = useLingui()
  const { order, onClose } = props
  const [amountCents, setAmount] = useState(order.proformas?.at(-1)?.figures.totalCents ?? Number.NaN)
  const [paidOn, setPaidOn] = useState(() => shopDay(new Date()))
  const { revision, key, isBusy, send } = useOrderChange(props)
  const { ref, errorAt, submit } = useCheckedForm(ownerStepSchema, {
    revision,
    step: 'paid',
    payment: { amountCents, paidOn },
  })
  const label = t`Record a payment`

  function record(): void {
    const body = submit()
    if (body) void send(() => sendStep(order.id, body, key), t`Order updated`)
  }

  return (
    <FormDialog title={label} submitLabel={label} formRef={ref} isBusy={isBusy} onSubmit={record} onClose={onClose}>
      <AmountField
        kind="cents"
        label={t`Total received (€)`}
        hint={t`Include earlier payments. The buyer gets a confirmation by e-mail.`}
        value={amountCents}
        error={errorAt('payment.amountCents')}
        onChange={setAmount}
      />
      <TextField type="date" label={t`Paid on`} value={paidOn} error={errorAt('payment.paidOn')} onChange={setPaidOn} />
    </FormDialog>
  )
}
