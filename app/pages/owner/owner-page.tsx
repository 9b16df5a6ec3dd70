import { useLingui } from '@lingui/react/macro'
import { type ReactNode, Suspense } from 'react'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { LockScreen } from '#owner/session/lock-screen.tsx'
import { ownerLock } from '#owner/session/owner-session.ts'
import { css, cx } from '#styled/css'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { panelContainer } from '#ui/section.tsx'
import { Spinner } from '#ui/spinner.tsx'
import { useStore } from '#ui/store.ts'

const Panel = lazyWithTexts(() => import('#owner/panel.tsx'), 'panel')

export default function OwnerPage(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const lock = useStore(ownerLock)
  return (
    <div className={cx(panelContainer, css({ paddingBottom: '12' }))}>
      <PageMeta title={t`Statistics panel`} description={t`Visits, orders and settings, for the shop's owner.`} />
      {lock === 'open' ? (
        <Suspense fallback={<Spinner />}>
          <Panel />
        </Suspense>
      ) : (
        <LockScreen hasExpired={lock === 'expired'} loadPanel={() => Panel.preload(language)} />
      )}
    </div>
  )
}
