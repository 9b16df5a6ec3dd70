import { Trans, useLingui } from '@lingui/react/macro'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from '#ui/button.tsx'
import { row } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Spinner } from '#ui/spinner.tsx'
import { refresh } from '../cache.ts'
import { failureMessage } from './failure-message.ts'

/** A spinner, then the data. A failure is shown above whatever was already there. */
export function Loaded<Data>({
  from,
  children,
}: {
  from: UseQueryResult<Data>
  children(data: Data): ReactNode
}): ReactNode {
  const { t } = useLingui()
  return (
    <>
      {from.error && (
        <Notice tone="waiting" role="alert">
          <div className={row({ spread: true })}>
            {t(failureMessage(from.error))}
            <Button size="sm" onClick={() => refresh()}>
              <Trans>Try again</Trans>
            </Button>
          </div>
        </Notice>
      )}
      {from.data === undefined ? !from.error && <Spinner /> : children(from.data)}
    </>
  )
}
