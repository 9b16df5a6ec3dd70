import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFailureToast } from '#device/use-failure-toast.ts'
import type { OrderState } from '#domain/order/order-states.ts'
import { ConfirmButton } from '#ui/confirm-button.tsx'
import { Notice } from '#ui/notice.tsx'
import type { Withdrawal } from './use-withdrawal.ts'

export function WithdrawalNotice({ status, state }: Pick<Withdrawal, 'status'> & { state: OrderState }): ReactNode {
  const { t } = useLingui()
  if (status === 'too_late' && state === 'in_production') {
    return (
      <Notice
        tone="danger"
        role="status"
        title={t`The order was already in production, so it could not be withdrawn.`}
      />
    )
  }
  if (status !== 'asked' || state === 'cancelled') return null
  return (
    <Notice tone="waiting" role="status" title={t`Your withdrawal is saved on this device`}>
      <Trans>It has not reached us yet. Open this app again when you have a signal, and it is sent by itself.</Trans>
    </Notice>
  )
}

export function WithdrawButton({ id, withdraw }: { id: string } & Pick<Withdrawal, 'withdraw'>): ReactNode {
  const { t } = useLingui()
  const toastFailure = useFailureToast()
  async function confirm(): Promise<void> {
    await withdraw().catch((error: unknown) => toastFailure(t`The order was not withdrawn`, error))
  }
  return (
    <ConfirmButton label={t`Withdraw`} question={t`Withdraw this order?`} onConfirm={confirm}>
      <Trans>{id} is cancelled as soon as this reaches us, unless its production has started.</Trans>
    </ConfirmButton>
  )
}
