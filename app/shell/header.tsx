import { Trans, useLingui } from '@lingui/react/macro'
import { Menu, Truck } from 'lucide-react'
import type { ReactNode } from 'react'
import { BullMark } from '#cup/bull-mark.tsx'
import { openOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { Dormant } from '#ui/dormant.tsx'
import { RouteLink } from '#ui/navigation/route-link.tsx'
import { container, panelContainer } from '#ui/section.tsx'
import { CartButton } from './cart-button.tsx'
import { LanguagePicker } from './language-picker.tsx'
import { NavLinks } from './nav-links.tsx'
import { StatusIndicator } from './status-indicator.tsx'

const bar = css({ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: '2' })
const brand = css({
  display: 'flex',
  alignItems: 'center',
  gap: '1.5',
  minHeight: '11',
  color: 'brand',
  fontSize: 'xl',
  fontWeight: 800,
  letterSpacing: '-0.04em',
})
const navLink = css({
  display: 'flex',
  alignItems: 'center',
  minHeight: '11',
  paddingInline: { base: '2', xl: '3.5' },
  borderRadius: 'full',
  fontSize: 'sm',
  fontWeight: 600,
  whiteSpace: 'nowrap',
  _hover: { background: 'sunken' },
  _currentPage: { color: 'brand', textDecoration: 'underline 2px', textUnderlineOffset: '0.45em' },
})

function Brand(): ReactNode {
  return (
    <RouteLink to="home" className={brand}>
      <BullMark className={css({ width: '8', height: '8' })} />
      Bullcup
    </RouteLink>
  )
}

/** The owner's panel is a tool, so it has none of the shop's links and no cart. */
export function PanelHeader(): ReactNode {
  const { isDemo } = useSnapshot()
  return (
    <header className={cx(panelContainer, bar, css({ paddingTop: 'env(safe-area-inset-top)' }))}>
      <Brand />
      {isDemo && (
        <p className={css({ fontSize: 'xs', color: 'muted' })}>
          <Trans>Demo with sample data</Trans>
        </p>
      )}
      <LanguagePicker />
    </header>
  )
}

export function Header(): ReactNode {
  const { t } = useLingui()
  const { isDemo } = useSnapshot()
  return (
    <header
      className={css({
        position: 'sticky',
        top: '0',
        zIndex: 'header',
        background: 'ground',
        borderBottom: '1px solid {colors.line}',
        '@media (max-height: 30rem)': { position: 'relative' },
        _print: { display: 'none' },
      })}
    >
      <div
        className={css({
          paddingTop: 'env(safe-area-inset-top)',
          background: 'brand.deep',
          color: 'brand.onDeep',
          fontSize: 'xs',
          fontWeight: 560,
        })}
      >
        <div className={cx(container, bar, css({ height: '9', lineHeight: 1.1 }))}>
          <p className={css({ display: 'flex', alignItems: 'center', gap: '2' })}>
            <Truck size={16} className={css({ hideBelow: 'sm' })} />
            {isDemo ? <Trans>Demo with sample data</Trans> : <Trans>EU Shipping Available</Trans>}
          </p>
          <StatusIndicator />
        </div>
      </div>
      <div className={cx(container, bar, css({ height: { base: '14', lg: '16' } }))}>
        <Dormant>
          <Brand />
          <nav aria-label={t`Main`} className={css({ display: { base: 'none', lg: 'flex' } })}>
            <NavLinks linkClass={navLink} />
          </nav>
        </Dormant>
        <div className={css({ display: 'flex', gap: { sm: '1' }, marginRight: '-2' })}>
          <Dormant>
            <LanguagePicker />
          </Dormant>
          <CartButton />
          <Button
            look="ghost"
            size="icon"
            aria-label={t`Open menu`}
            className={css({ hideFrom: 'lg' })}
            onClick={() => openOverlay({ kind: 'menu' })}
          >
            <Menu />
          </Button>
        </div>
      </div>
    </header>
  )
}
