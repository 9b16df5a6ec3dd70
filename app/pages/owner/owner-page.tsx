import { useLingui } from '@lingui/react/macro'
import { type ReactNode, Suspense } from 'react'
import { LockScreen } from '#features/sign-in/lock-screen.tsx'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { useLanguage } from '#i18n/use-language.ts'
import { ownerLock } from '#state/owner-session.ts'
import { useStore } from '#state/store.ts'
import { PageMeta } from '#ui/page-meta.tsx'
import { Section } from '#ui/section.tsx'
import { Spinner } from '#ui/spinner.tsx'

const Panel = lazyWithTexts(() => import('./panel.tsx'), 'panel', 'workflow')

export default function OwnerPage(): ReactNode {
  const { t } = useLingui()
  const language = useLanguage()
  const lock = useStore(ownerLock)
  return (
    <Section space="tight">
      <PageMeta title={t`Statistics panel`} description={t`Visits, orders and settings, for the shop's owner.`} />
      {lock === 'open' ? (
        <Suspense fallback={<Spinner />}>
          <Panel />
        </Suspense>
      ) : (
        <LockScreen hasExpired={lock === 'expired'} loadPanel={() => Panel.preload(language)} />
      )}
    </Section>
  )
}
