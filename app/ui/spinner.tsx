import { Trans } from '@lingui/react/macro'
import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import { css } from '#styled/css'

export function Spinner({ children }: { children?: ReactNode }): ReactNode {
  return (
    <p
      role="status"
      className={css({ display: 'flex', justifyContent: 'center', gap: '3', padding: '8', color: 'muted' })}
    >
      <LoaderCircle className={css({ animation: 'spin 1s linear infinite' })} />
      {children ?? <Trans>Loading...</Trans>}
    </p>
  )
}
