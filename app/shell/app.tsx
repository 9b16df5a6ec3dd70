import { Trans } from '@lingui/react/macro'
import type { MouseEvent, ReactNode } from 'react'
import { LanguageProvider } from '#i18n/language-provider.tsx'
import { css } from '#styled/css'
import { Dormant } from '#ui/dormant.tsx'
import { usePlace } from '#ui/navigation/use-place.ts'
import { AfterFirstPaint } from './after-first-paint.tsx'
import { FailureBoundary } from './failure-boundary.tsx'
import { Footer } from './footer.tsx'
import { Header, PanelHeader } from './header.tsx'
import { ScreenRoutes } from './screen-routes.tsx'
import { usePageChange } from './use-page-change.ts'

const skipLink = css({
  position: 'fixed',
  top: '2',
  left: '2',
  zIndex: 'toast',
  padding: '3',
  borderRadius: 'md',
  background: 'surface',
  transform: 'translateY(-200%)',
  _focus: { transform: 'none' },
})

/** Leaves the address alone, since its fragment may be a private link's token. */
function skipToContent(event: MouseEvent): void {
  event.preventDefault()
  document.getElementById('main')?.focus()
}

export function App(): ReactNode {
  const place = usePlace()
  usePageChange(place)
  const isPanel = place.route === 'owner'
  return (
    <LanguageProvider language={place.language}>
      {/* biome-ignore lint/a11y/useValidAnchor: it is a real link, and works as one before any script arrives. */}
      <a href="#main" className={skipLink} onClick={skipToContent}>
        <Trans>Skip to content</Trans>
      </a>
      {isPanel ? <PanelHeader /> : <Header />}
      <main id="main" tabIndex={-1} className={css({ minHeight: '100dvh' })}>
        <FailureBoundary key={place.route}>
          {place.route === 'home' ? (
            <Dormant>
              <ScreenRoutes />
            </Dormant>
          ) : (
            <ScreenRoutes />
          )}
        </FailureBoundary>
      </main>
      {!isPanel && <Footer />}
      <AfterFirstPaint />
    </LanguageProvider>
  )
}
