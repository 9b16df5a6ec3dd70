import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { owedCentsOf, paidCentsOf } from '#domain/billing/payments.ts'
import type { ProformaDraft } from '#domain/billing/proforma.ts'
import { isProformaOutdated } from '#domain/billing/revision.ts'
import { canTake, isMoneyStep, type OrderState } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { canRemind, remindedAtOf } from '#domain/order/reminders.ts'
import { workOf } from '#domain/order/work.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row, stack } from '#ui/layout.ts'
import { unapprovedLines } from '../designs/lines-to-make.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { useKeptDialog } from '../typing/use-kept.ts'
import { MockupDialog } from './mockup-dialog.tsx'
import { PaymentDialog, refundableCentsOf } from './payment-dialog.tsx'
import { ProformaDialog } from './proforma-dialog.tsx'
import { RemindButton } from './remind-button.tsx'
import { fetchProformaDraft } from './requests.ts'
import { type PlainStep, STEP_WORDS, StepDialog } from './step-dialog.tsx'
import type { ChangeProps } from './use-order-change.ts'

type Action = PlainStep | 'proforma_sent' | 'mockup_sent' | 'paid' | 'refunded'

const ACTIONS: Action[] = [
  'proforma_sent',
  'mockup_sent',
  'approved',
  'mockup_waived',
  'designs_approved',
  'in_production',
  'shipped',
  'paid',
  'refunded',
  'link_revoked',
  'cancelled',
]

/** What the owner does next. In the other states it is the buyer's turn, or nobody's. */
const NEXT: Partial<Record<OrderState, Action>> = {
  received: 'proforma_sent',
  proforma_sent: 'mockup_sent',
  changes_requested: 'mockup_sent',
  approved: 'in_production',
  in_production: 'shipped',
}

function nextActionOf(order: StoredOrder): Action | undefined {
  if (isProformaOutdated(order)) return 'proforma_sent'
  return workOf(order)?.nextStep === 'waive_mockup' ? 'mockup_waived' : NEXT[order.state]
}

function labelOf(action: Action, { proformas, mockups }: StoredOrder): MessageDescriptor {
  if (action === 'proforma_sent') return proformas ? msg`Correct the pro-forma` : msg`Prepare the pro-forma`
  if (action === 'mockup_sent') return mockups ? msg`Send a new mock-up` : msg`Send a mock-up`
  if (action === 'refunded') return msg`Record a refund`
  return action === 'paid' ? msg`Record a payment` : STEP_WORDS[action].label
}

function hasEffect(action: Action, order: StoredOrder): boolean {
  if (order.erasedAt && !isMoneyStep(action)) return false
  if (action === 'designs_approved') return unapprovedLines(order).length > 0
  return action !== 'refunded' || paidCentsOf(order) > 0
}

type Opened = { action: Exclude<Action, 'proforma_sent'> } | { action: 'proforma_sent'; draft: ProformaDraft }

function ActionDialog({ opened, ...props }: ChangeProps & { opened: Opened }): ReactNode {
  if (opened.action === 'proforma_sent') return <ProformaDialog draft={opened.draft} {...props} />
  if (opened.action === 'mockup_sent') return <MockupDialog {...props} />
  if (opened.action === 'paid' || opened.action === 'refunded')
    return <PaymentDialog isRefund={opened.action === 'refunded'} {...props} />
  return <StepDialog step={opened.action} {...props} />
}

/** The next step as the main button, and every other step that the order's state allows. */
export function OrderActions({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const [opened, setOpened] = useKeptDialog<Opened>(order.id, 'step')
  const { run } = useOwnerAction()
  const possible = ACTIONS.filter((action) => canTake(order.state, action) && hasEffect(action, order))
  const awaitsPayment = owedCentsOf(order) > 0
  const next = nextActionOf(order)
  const isUsual = (action: Action): boolean =>
    action === next ||
    (action === 'mockup_sent' && order.state === 'approved' && unapprovedLines(order).length > 0) ||
    (action === 'approved' && !order.email) ||
    action === 'designs_approved' ||
    (action === 'paid' && awaitsPayment) ||
    (action === 'refunded' && refundableCentsOf(order) > 0)

  function open(action: Action): void {
    if (action !== 'proforma_sent') setOpened({ action })
    else void run(async () => setOpened({ action, draft: await fetchProformaDraft(order.id) }))
  }
  const buttonFor = (action: Action): ReactNode => (
    <Button
      key={action}
      look={action === next ? 'accent' : 'outline'}
      size={isUsual(action) ? 'md' : 'sm'}
      onClick={() => open(action)}
    >
      {t(labelOf(action, order))}
    </Button>
  )

  return (
    <div className={stack({ gap: 2 })}>
      <div className={cx(row({ gap: 2 }), css({ _empty: { display: 'none' } }))}>
        {possible.filter(isUsual).map(buttonFor)}
        {canRemind(order) && <RemindButton id={order.id} remindedAt={remindedAtOf(order)} size="md" />}
      </div>
      <Disclosure summary={<Trans>Other steps</Trans>}>
        <div className={row({ gap: 2 })}>{possible.filter((action) => !isUsual(action)).map(buttonFor)}</div>
      </Disclosure>
      {opened && <ActionDialog opened={opened} order={order} onClose={() => setOpened(undefined)} />}
    </div>
  )
}
