import { Trans, useLingui } from '@lingui/react/macro'
import { Trash2 } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { billedCentsOf } from '#domain/billing/payments.ts'
import type { PaymentRecord } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { useFormats } from '#i18n/use-language.ts'
import { PaymentStatement } from '#order/progress/payment-statement.tsx'
import { Button } from '#ui/button.tsx'
import { FormDialog } from '../parts/form-dialog.tsx'
import { sendStep } from './requests.ts'
import { type ChangeProps, useOrderChange } from './use-order-change.ts'

function useRemovalLabel(): (payment: PaymentRecord) => string {
  const { t } = useLingui()
  const { money, date } = useFormats()
  return ({ amountCents, paidOn }) => {
    const [amount, day] = [money(Math.abs(amountCents)), date(paidOn)]
    return amountCents < 0 ? t`Remove the refund of ${amount} on ${day}` : t`Remove the payment of ${amount} on ${day}`
  }
}

function RemovalDialog({ payment, ...props }: ChangeProps & { payment: PaymentRecord }): ReactNode {
  const { t } = useLingui()
  const { order, onClose } = props
  const { revision, key, isBusy, send } = useOrderChange(props)
  const body = { revision, step: 'payment_removed', paymentId: payment.id, comment: '' } as const
  return (
    <FormDialog
      title={useRemovalLabel()(payment)}
      submitLabel={t`Remove`}
      formRef={useRef(null)}
      isBusy={isBusy}
      onSubmit={() => send(() => sendStep(order.id, body, key), t`Order updated`)}
      onClose={onClose}
    >
      <p>
        <Trans>For an entry that was made by mistake. No e-mail is sent. Money that you sent back is a refund.</Trans>
      </p>
    </FormDialog>
  )
}

export function OrderPayments({ order }: { order: StoredOrder }): ReactNode {
  const labelOf = useRemovalLabel()
  const [removed, setRemoved] = useState<PaymentRecord>()
  const removeButton = (payment: PaymentRecord): ReactNode => (
    <Button look="ghost" size="icon" aria-label={labelOf(payment)} onClick={() => setRemoved(payment)}>
      <Trash2 size={18} />
    </Button>
  )
  return (
    <>
      {order.payments?.[0] && (
        <PaymentStatement
          billedCents={billedCentsOf(order)}
          payments={order.payments}
          state={order.state}
          keptCents={order.keptCents}
          actionFor={removeButton}
        />
      )}
      {removed && <RemovalDialog payment={removed} order={order} onClose={() => setRemoved(undefined)} />}
    </>
  )
}
