import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { StoredOrder } from '#domain/order/records.ts'
import { LinesWarning } from '#order/progress/named-lines.tsx'
import { unapprovedLines } from './lines-to-make.ts'

export function UnapprovedLines({ order }: { order: StoredOrder }): ReactNode {
  const { t } = useLingui()
  return <LinesWarning title={t`These lines are not approved`} lines={unapprovedLines(order)} />
}
