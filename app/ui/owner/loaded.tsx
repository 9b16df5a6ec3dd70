import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { type OwnerData, refreshOwnerData } from '#state/use-owner-data.ts'
import { Button } from '../button.tsx'
import { row } from '../layout.ts'
import { Notice } from '../notice.tsx'
import { Spinner } from '../spinner.tsx'
import { failureMessage } from './failure-message.ts'

/** A spinner, then the data. A failure is shown above whatever was already there. */
export function Loaded<Data>({
  from,
  children,
}: {
  from: OwnerData<Data>
  children(data: Data): ReactNode
}): ReactNode {
  const { t } = useLingui()
  return (
    <>
      {from.error && (
        <Notice tone="waiting" role="alert">
          <div className={row({ spread: true })}>
            {t(failureMessage(from.error))}
            <Button size="sm" onClick={refreshOwnerData}>
              <Trans>Try again</Trans>
            </Button>
          </div>
        </Notice>
      )}
      {from.data === undefined ? !from.error && <Spinner /> : children(from.data)}
    </>
  )
}
