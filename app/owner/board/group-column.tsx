import { Plural, Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Board, BoardGroup } from '#domain/order/board.ts'
import { panelPath } from '#domain/site/panel-paths.ts'
import { useFormats, useLanguage } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { Badge } from '#ui/badge.tsx'
import { row } from '#ui/layout.ts'
import { Fold } from './fold.tsx'
import { GROUP_LABELS } from './labels.ts'
import { DebtCard, OrderCard } from './order-card.tsx'

const cards = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))', md: 'minmax(0, 1fr)' },
})
const strip = css({
  display: 'flex',
  alignItems: 'center',
  minHeight: '11',
  paddingInline: '3',
  borderTop: '1px solid {colors.line}',
  fontSize: 'xs',
})
const stripLink = cx(strip, css({ color: 'brand', fontWeight: 660, textDecoration: 'underline' }))

export function GroupColumn({ board, group }: { board: Board; group: BoardGroup }): ReactNode {
  const { t } = useLingui()
  const { money, number } = useFormats()
  const language = useLanguage()
  const { count, sumCents, orders } = board.groups[group]
  if (group === 'toRefund' && count === 0) return null
  const isMoney = group === 'unpaid' || group === 'toRefund'
  const atRisk = isMoney ? 0 : board.atRisk[group]
  const requests = group === 'toQuote' ? board.quoteRequests : 0
  const Entry = isMoney ? DebtCard : OrderCard
  return (
    <Fold
      name={group}
      title={
        <>
          {t(GROUP_LABELS[group])} <span className={css({ color: 'muted' })}>· {number(count)}</span>
        </>
      }
      summary={
        <p className={row({ spread: true, gap: 1 })}>
          <span className={css({ textStyle: 'price', fontSize: { base: 'md', xl: 'lg' } })}>{money(sumCents)}</span>
          {atRisk > 0 && (
            <Badge tone="danger">
              <Plural value={atRisk} one="# at risk" other="# at risk" />
            </Badge>
          )}
        </p>
      }
    >
      {requests > 0 && (
        <Link to={`${panelPath(language, 'messages')}?only=quotes`} className={stripLink}>
          <Plural value={requests} one="# quote request to answer" other="# quote requests to answer" />
        </Link>
      )}
      {count === 0 ? (
        <p className={cx(strip, css({ color: 'muted' }))}>{t`No orders here`}</p>
      ) : (
        <ul className={cards}>
          {orders.map((order) => (
            <Entry key={order.id} order={order} />
          ))}
        </ul>
      )}
      {count > orders.length && (
        <Link to={`${panelPath(language, 'orders')}?only=${group}`} className={stripLink}>
          <Trans>Show all</Trans>
        </Link>
      )}
    </Fold>
  )
}
