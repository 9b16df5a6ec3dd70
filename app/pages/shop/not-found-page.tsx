import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { DeadEnd } from '#features/catalog/dead-end.tsx'

export default function NotFoundPage(): ReactNode {
  const { t } = useLingui()
  return (
    <DeadEnd title={t`Page Not Found`} text={t`There is nothing at this address. The link may be old or mistyped.`} />
  )
}
