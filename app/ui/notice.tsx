import { CircleAlert, CircleCheck, Clock, Info, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { type Tone, toneColors } from './badge.tsx'
import { stack } from './layout.ts'

const ICONS = { neutral: Info, success: CircleCheck, waiting: Clock, danger: CircleAlert }

interface Props {
  tone?: Tone
  /** In place of the tone's own. */
  icon?: LucideIcon
  title?: ReactNode
  role?: 'status' | 'alert'
  children?: ReactNode
}

export function Notice({ tone = 'neutral', icon: Icon = ICONS[tone], title, role, children }: Props): ReactNode {
  return (
    <div
      role={role}
      className={cx(
        toneColors({ tone }),
        css({ display: 'flex', gap: '3', padding: '3.5', borderRadius: 'md', fontSize: 'sm' }),
      )}
    >
      <Icon size={20} className={css({ marginTop: '1px' })} />
      <div className={cx(stack({ gap: 1 }), css({ flex: 1 }))}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
    </div>
  )
}
