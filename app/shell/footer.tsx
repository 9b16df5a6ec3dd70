import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { BullMark } from '#cup/bull-mark.tsx'
import { InstallButton } from '#device/install-button.tsx'
import { css, cx } from '#styled/css'
import { row } from '#ui/layout.ts'
import { RouteLink } from '#ui/navigation/route-link.tsx'
import { container } from '#ui/section.tsx'

export function Footer(): ReactNode {
  return (
    <footer
      className={css({
        background: 'brand.deep',
        color: 'brand.onDeep',
        paddingBottom: 'env(safe-area-inset-bottom)',
        '& :focus-visible': { outlineColor: 'brand.onDeep' },
      })}
    >
      <div className={cx(container, row({ spread: true, gap: 4 }), css({ paddingBlock: '10' }))}>
        <div className={css({ display: 'flex', alignItems: 'center', gap: '4' })}>
          <BullMark className={css({ width: '14', height: '14', flexShrink: 0 })} />
          <div>
            <p className={css({ textStyle: 'heading' })}>Bullcup</p>
            <p className={css({ color: 'brand.mutedOnDeep', fontSize: 'sm' })}>
              <Trans>Custom-printed reusable cups, made in Europe.</Trans>
            </p>
          </div>
        </div>
        <div className={row({ gap: 4 })}>
          <InstallButton />
          <RouteLink
            to="disclaimer"
            className={css({ paddingBlock: '2.5', textDecoration: 'underline', textUnderlineOffset: '0.25em' })}
          >
            <Trans>Disclaimer</Trans>
          </RouteLink>
        </div>
      </div>
    </footer>
  )
}
