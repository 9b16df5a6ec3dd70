import { useLingui } from '@lingui/react/macro'
import { TriangleAlert, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'react-router-dom'
import type { BoardCard } from '#domain/order/board.ts'
import { panelPath } from '#domain/site/panel-paths.ts'
import { useFormats, useLanguage } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { RemindButton } from '../orders/remind-button.tsx'
import { NEXT_STEP_LABELS } from './labels.ts'
import { useShortDay } from './use-short-day.ts'

const card = css({
  position: 'relative',
  borderTop: '1px solid {colors.line}',
  fontSize: 'xs',
  lineHeight: 1.4,
  _hover: { background: 'sunken/60' },
  '&[data-at-risk=true]': { background: 'danger.soft', boxShadow: 'inset 3px 0 {colors.danger}' },
  '& > button': { position: 'absolute', right: '0', bottom: '0' },
})
const besideLastLines = css({ '&:has(> button) p + p': { paddingInlineEnd: '5' } })
const link = css({
  display: 'block',
  paddingBlock: '1.5',
  paddingInline: '3',
  _focusVisible: { outlineOffset: '-3px' },
})
const line = css({ display: 'flex', alignItems: 'center', columnGap: '1.5', '& > svg': { flexShrink: 0 } })
const details = css({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: '2',
  color: 'muted',
})
const ownersTurn = css({ color: 'brand', fontWeight: 660 })

function Deadline({ order: { state, printBy, shipBy, isAtRisk } }: { order: BoardCard }): ReactNode {
  const { t } = useLingui()
  const shortDay = useShortDay()
  if (!printBy || !shipBy || state === 'shipped' || state === 'cancelled') return null
  const isStarted = state === 'in_production'
  const day = shortDay(isStarted ? shipBy : printBy)
  return (
    <span className={cx(line, isAtRisk && css({ color: 'danger', fontWeight: 700 }))}>
      {isAtRisk && <TriangleAlert size={13} role="img" aria-label={t`At risk`} />}
      {isStarted ? t`Ship by ${day}` : t`Print by ${day}`}
    </span>
  )
}

function Balance({ order: { balanceCents: cents, refundCents, state } }: { order: BoardCard }): ReactNode {
  const { t } = useLingui()
  const amount = useFormats().money(refundCents || (cents ?? 0))
  if (refundCents > 0) return <span>{t`${amount} to refund`}</span>
  if (state === 'cancelled') return <span>{t`Cancelled`}</span>
  if (cents === null) return <span>{t`Before VAT`}</span>
  return <span>{cents > 0 ? t`Owes ${amount}` : t`Paid`}</span>
}

interface CardProps {
  order: BoardCard
  cents: number
  children: ReactNode
}

function CardLink({ order: { id, buyer, express }, cents, children }: CardProps): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const pathname = panelPath(useLanguage(), 'board', id)
  return (
    <Link to={{ pathname, search: useLocation().search }} title={`${id} ${buyer}`} className={link}>
      <p className={line}>
        <strong className={css({ lineClamp: 2, overflowWrap: 'anywhere', fontWeight: 700 })}>
          {buyer || t`Erased`}
        </strong>
        {express && <Zap size={13} role="img" aria-label={t`Express`} className={css({ color: 'waiting' })} />}
        <span className={css({ alignSelf: 'start', marginInlineStart: 'auto', textStyle: 'price' })}>
          {money(cents)}
        </span>
      </p>
      {children}
    </Link>
  )
}

function Remind({ order: { id, canRemind, remindedAt } }: { order: BoardCard }): ReactNode {
  return canRemind && <RemindButton id={id} remindedAt={remindedAt} size="icon" />
}

export function OrderCard({ order }: { order: BoardCard }): ReactNode {
  const { t } = useLingui()
  const { nextStep } = order
  return (
    <li className={cx(card, besideLastLines)} data-at-risk={order.isAtRisk}>
      <CardLink order={order} cents={order.totalCents}>
        {nextStep && (
          <p className={nextStep.startsWith('await') ? undefined : ownersTurn}>{t(NEXT_STEP_LABELS[nextStep])}</p>
        )}
        <p className={details}>
          <Deadline order={order} />
          <Balance order={order} />
        </p>
      </CardLink>
      {nextStep === 'await_approval' && <Remind order={order} />}
    </li>
  )
}

/** Who owes or is owed what, with the number that their transfer would quote. */
export function DebtCard({ order }: { order: BoardCard }): ReactNode {
  const { t } = useLingui()
  return (
    <li className={cx(card, !order.refundCents && css({ '& > a': { paddingInlineEnd: '10' } }))}>
      <CardLink order={order} cents={order.refundCents || (order.balanceCents ?? 0)}>
        <p className={details}>
          <span>{order.id}</span>
          {order.state === 'shipped' && <span className={ownersTurn}>{t`Shipped`}</span>}
          {order.state === 'cancelled' && <span>{t`Cancelled`}</span>}
        </p>
      </CardLink>
      <Remind order={order} />
    </li>
  )
}
