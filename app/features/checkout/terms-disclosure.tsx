import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { TermsText } from '#forms/terms-text.tsx'
import { closeOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Disclosure } from '#ui/disclosure.tsx'
import { stack } from '#ui/layout.ts'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'

/** It opens in place, as the privacy notice does, so nothing typed is left behind. */
export function TermsDisclosure(): ReactNode {
  const { termsVersion } = useSnapshot()
  if (!termsVersion) return null
  return (
    <Disclosure isLazy summary={<Trans>Terms of sale</Trans>} className={css({ fontSize: 'sm', color: 'muted' })}>
      <div className={stack({ gap: 2 })}>
        <RouteLink to="disclaimer" hash="terms" className={textLink} onClick={closeOverlay}>
          <Trans>Read them on the legal page</Trans>
        </RouteLink>
        <TermsText version={termsVersion} />
      </div>
    </Disclosure>
  )
}
