import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import type { Settings } from '#domain/site/settings.ts'
import { textLink } from '#ui/navigation/route-link.tsx'
import { Notice } from '#ui/notice.tsx'
import { useOwnerData } from '../session/use-owner-data.ts'

/** Leads a new owner to the checklist. `to` is where the settings are. */
export function SetupReminder({ to }: { to: string }): ReactNode {
  const { data } = useOwnerData<Settings>('/api/owner/settings')
  const left = Object.values(data?.checklist ?? {}).filter((isDone) => !isDone).length
  if (left === 0) return null
  return (
    <Notice>
      <Plural value={left} one="# thing is still to be set up." other="# things are still to be set up." />{' '}
      <Link to={to} className={textLink}>
        <Trans>See the checklist</Trans>
      </Link>
    </Notice>
  )
}
