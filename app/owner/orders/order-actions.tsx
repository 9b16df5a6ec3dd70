import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { owedCentsOf, paidCentsOf, refundableCentsOf } from '#domain/billing/payments.ts'
import type { ProformaDraft } from '#domain/billing/proforma.ts'
import type { NextStep } from '#domain/order/board.ts'
import { unansweredOf } from '#domain/order/conversation.ts'
import { canTake, isMoneyStep } from '#domain/order/order-states.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { canRemind, remindedAtOf } from '#domain/order/reminders.ts'
import { isApproved, type Obstacle, obstacleTo, turnOf } from '#domain/order/turn.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row, stack } from '#ui/layout.ts'
import { NEXT_STEP_LABELS } from '../board/labels.ts'
import { useOwnerAction } from '../parts/use-owner-action.ts'
import { useKeptDialog } from '../typing/use-kept.ts'
import { startAnswer } from './conversation.tsx'
import { MockupDialog } from './mockup-dialog.tsx'
import { NextOrder } from './next-order.tsx'
import { PaymentDialog } from './payment-dialog.tsx'
import { ProformaDialog } from './proforma-dialog.tsx'
import type { Refusal } from './refused-step.tsx'
import { RemindButton } from './remind-button.tsx'
import { fetchProformaDraft } from './requests.ts'
import { type PlainStep, STEP_WORDS, StepDialog } from './step-dialog.tsx'
import { type ChangeProps, FOCUS_RETURN_MS } from './use-order-change.ts'

type Action = PlainStep | 'message' | 'proforma_sent' | 'mockup_sent' | 'paid' | 'refunded'

const ACTIONS: Action[] = [
  'message',
  'proforma_sent',
  'mockup_sent',
  'approved',
  'mockup_waived',
  'designs_approved',
  'in_production',
  'shipped',
  'carrier_link_changed',
  'paid',
  'refunded',
  'money_kept',
  'keeping_undone',
  'link_revoked',
  'cancelled',
]

/** For each turn, the main button, and a step that is as usual. There is no main one in the buyer's turn. */
const OFFERS: Record<NextStep, { main?: Action; also?: Action }> = {
  answer_message: { main: 'message' },
  send_proforma: { main: 'proforma_sent' },
  correct_proforma: { main: 'proforma_sent' },
  await_artwork: { also: 'mockup_sent' },
  send_mockup: { main: 'mockup_sent' },
  waive_mockup: { main: 'mockup_waived' },
  await_approval: {},
  send_new_mockup: { main: 'mockup_sent' },
  approve_designs: { main: 'designs_approved', also: 'mockup_sent' },
  start_production: { main: 'in_production' },
  ship: { main: 'shipped' },
  await_payment: {},
}

const REMEDIES: Record<Obstacle, Action[]> = {
  not_answered: ['message'],
  not_approved: ['mockup_sent', 'designs_approved'],
  not_billed: ['proforma_sent'],
  mockup_outdated: ['mockup_sent'],
}

function labelOf(action: Action, { proformas, mockups }: StoredOrder): MessageDescriptor {
  if (action === 'message') return msg`Answer the buyer`
  if (action === 'proforma_sent') return proformas?.length ? msg`Correct the pro-forma` : msg`Prepare the pro-forma`
  if (action === 'mockup_sent') return mockups?.length ? msg`Send a new mock-up` : msg`Send a mock-up`
  if (action === 'refunded') return msg`Record a refund`
  return action === 'paid' ? msg`Record a payment` : STEP_WORDS[action].label
}

function hasEffect(action: Action, order: StoredOrder): boolean {
  if (order.erasedAt && !isMoneyStep(action)) return false
  if (action === 'message') return unansweredOf(order).length > 0
  if (action === 'designs_approved') return !isApproved(order)
  if (action === 'approved') return !obstacleTo(order, action)
  if (action === 'money_kept') return refundableCentsOf(order) > 0
  if (action === 'keeping_undone') return Boolean(order.keptCents)
  return action !== 'refunded' || paidCentsOf(order) > 0
}

type Opened =
  { action: Exclude<Action, 'proforma_sent' | 'message'> } | { action: 'proforma_sent'; draft: ProformaDraft }

function ActionDialog({
  opened,
  refusal,
  ...props
}: ChangeProps & { opened: Opened; refusal: Refusal | undefined }): ReactNode {
  if (opened.action === 'proforma_sent') return <ProformaDialog draft={opened.draft} {...props} />
  if (opened.action === 'mockup_sent') return <MockupDialog {...props} />
  if (opened.action === 'paid' || opened.action === 'refunded')
    return <PaymentDialog isRefund={opened.action === 'refunded'} {...props} />
  return <StepDialog step={opened.action} refusal={refusal} {...props} />
}

/** The next step as the main button, and every other step that the order's state allows. */
export function OrderActions({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  const [opened, setOpened] = useKeptDialog<Opened>(order.id, 'step')
  const { run } = useOwnerAction()
  const possible = ACTIONS.filter((action) => canTake(order.state, action) && hasEffect(action, order))
  const awaitsPayment = owedCentsOf(order) > 0
  const turn = turnOf(order)
  const { main, also } = turn ? OFFERS[turn.nextStep] : {}
  const afterAnswer = turn?.afterAnswer && OFFERS[turn.afterAnswer].main
  const isUsual = (action: Action): boolean =>
    action === main ||
    action === also ||
    (action === afterAnswer && !obstacleTo(order, action)) ||
    (action === 'approved' && !order.email) ||
    (action === 'paid' && awaitsPayment && main !== 'message') ||
    (action === 'refunded' && refundableCentsOf(order) > 0)
  const others = possible.filter((action) => !isUsual(action))

  function open(action: Action): void {
    if (action === 'message') {
      setOpened(undefined)
      if (opened) setTimeout(startAnswer, FOCUS_RETURN_MS)
      else startAnswer()
    } else if (action !== 'proforma_sent') setOpened({ action })
    else void run(async () => setOpened({ action, draft: await fetchProformaDraft(order.id) }))
  }
  const buttonFor = (action: Action): ReactNode => (
    <Button
      key={action}
      look={action === main ? 'accent' : 'outline'}
      size={action === main ? 'md' : 'sm'}
      onClick={() => open(action)}
    >
      {t(labelOf(action, order))}
    </Button>
  )
  const obstacle = opened && obstacleTo(order, opened.action)
  const refusal = obstacle && {
    obstacle,
    remedies: REMEDIES[obstacle]
      .filter((action) => possible.includes(action))
      .map((action, index) => (
        <Button key={action} wide look={index === 0 ? 'accent' : 'outline'} onClick={() => open(action)}>
          {t(labelOf(action, order))}
        </Button>
      )),
  }

  return (
    <div className={stack({ gap: 1 })}>
      {turn && !main && <p className={css({ fontWeight: 700 })}>{t(NEXT_STEP_LABELS[turn.nextStep])}</p>}
      <div className={cx(row({ gap: 2 }), css({ _empty: { display: 'none' } }))}>
        {possible.filter((action) => action === main).map(buttonFor)}
        {possible.filter((action) => action !== main && isUsual(action)).map(buttonFor)}
        {canRemind(order) && <RemindButton id={order.id} remindedAt={remindedAtOf(order)} />}
        {(!main || turn?.stage === 'waiting') && <NextOrder after={order.id} isMain={!main} />}
      </div>
      {others.length > 0 && (
        <Disclosure summary={<Trans>Other steps</Trans>} className={css({ fontSize: 'sm' })}>
          <div className={cx(row({ gap: 2 }), css({ paddingBottom: '3' }))}>{others.map(buttonFor)}</div>
        </Disclosure>
      )}
      {opened && (
        <ActionDialog key={opened.action} {...{ opened, order, refusal }} onClose={() => setOpened(undefined)} />
      )}
    </div>
  )
}
