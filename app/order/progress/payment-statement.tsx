import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Payment } from '#domain/order/paperwork.ts'
import { type Statement, statementRows } from '#domain/words/statement.ts'
import { css } from '#styled/css'

const entry = css({
  display: 'flex',
  alignItems: 'center',
  gap: '2',
  minHeight: '9',
  paddingBlock: '1',
  fontSize: 'sm',
  '& dd': { minWidth: '20', textAlign: 'end', whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' },
  _last: { marginTop: '2', paddingTop: '2', borderTop: '1px solid {colors.line}', fontSize: 'lg', fontWeight: 720 },
})

interface Props<Entry extends Payment> extends Statement<Entry> {
  /** Stands beside a payment's day. */
  actionFor?(payment: Entry): ReactNode
}

export function PaymentStatement<Entry extends Payment>({ actionFor, ...statement }: Props<Entry>): ReactNode {
  const { i18n } = useLingui()
  return (
    <dl>
      {statementRows(statement, i18n).map(({ label, amount, payment }, position) => (
        <div key={position} className={entry}>
          <dt className={css({ display: 'flex', flex: 1, alignItems: 'center', justifyContent: 'space-between' })}>
            {label}
            {payment && actionFor?.(payment)}
          </dt>
          <dd>{amount}</dd>
        </div>
      ))}
    </dl>
  )
}
