import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { panelPath } from '#domain/site/panel-paths.ts'
import { useLanguage } from '#i18n/use-language.ts'
import { textLink } from '#ui/navigation/route-link.tsx'
import { Notice } from '#ui/notice.tsx'
import { useSettings } from './requests.ts'

/** Leads a new owner to the checklist. */
export function SetupReminder(): ReactNode {
  const { data } = useSettings()
  const language = useLanguage()
  const left = Object.values(data?.checklist ?? {}).filter((isDone) => !isDone).length
  if (left === 0) return null
  return (
    <Notice>
      <Plural value={left} one="# thing is still to be set up." other="# things are still to be set up." />{' '}
      <Link to={panelPath(language, 'settings')} className={textLink}>
        <Trans>See the checklist</Trans>
      </Link>
    </Notice>
  )
}
