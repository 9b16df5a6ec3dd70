import { useLingui } from '@lingui/react/macro'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, type To } from 'react-router-dom'
import { css } from '#styled/css'

const bar = css({ display: 'flex', gap: '0.5', padding: '1', borderRadius: 'lg', background: 'sunken' })
const link = css({
  position: 'relative',
  display: 'flex',
  flex: 'auto',
  alignItems: 'center',
  justifyContent: 'center',
  columnGap: '2',
  minHeight: '11',
  minWidth: '11',
  paddingInline: { base: '0.5', sm: '4' },
  paddingBlock: '1',
  borderRadius: '1.25rem',
  fontSize: 'sm',
  fontWeight: 660,
  '&[aria-current=page]': { background: 'brand', color: 'brand.contrast' },
  '&:has(svg)': {
    smDown: {
      flexDirection: 'column',
      fontSize: '0.6875rem',
      '& > b': { position: 'absolute', top: '0', left: '55%' },
    },
  },
})
const counter = css({
  minWidth: '5',
  paddingInline: '1.5',
  borderRadius: 'full',
  background: 'accent',
  color: 'accent.contrast',
  fontSize: 'xs',
  textAlign: 'center',
})

interface Tab {
  name: string
  label: string
  to: To
  icon?: LucideIcon
  unread?: number | undefined
}

/** Links that look like tabs: each has an address, so Back works. */
export function Tabs({ label, tabs, current }: { label: string; tabs: Tab[]; current: string }): ReactNode {
  const { t } = useLingui()
  return (
    <nav aria-label={label} className={bar}>
      {tabs.map(({ name, label, to, icon: Icon, unread }) => (
        <Link key={name} to={to} aria-current={name === current ? 'page' : undefined} className={link}>
          {Icon && <Icon size={18} />}
          <span className={css({ maxWidth: 'full', truncate: true })}>{label}</span>
          {Boolean(unread) && (
            <b className={counter}>
              {Number(unread) > 99 ? '99+' : unread}
              <span className={css({ srOnly: true })}> {t`unread`}</span>
            </b>
          )}
        </Link>
      ))}
    </nav>
  )
}
