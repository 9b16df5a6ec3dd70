import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cva } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { HUE, IconDisc } from '../pictures/scene.tsx'

const list = cva({
  base: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)' },
  variants: {
    flow: {
      down: { gap: '5', maxWidth: 'prose' },
      across: {
        gap: '8',
        md: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
        '& > li': { md: { flexDirection: 'column', paddingTop: '6', borderTop: '2px solid currentColor' } },
      },
    },
  },
})

export function Points({ flow = 'down', children }: { flow?: 'down' | 'across'; children: ReactNode }): ReactNode {
  return <ul className={list({ flow })}>{children}</ul>
}

interface PointProps {
  icon: LucideIcon
  hue: keyof typeof HUE
  title: string
  children: ReactNode
}

export function Point({ icon, hue, title, children }: PointProps): ReactNode {
  return (
    <li className={css({ display: 'flex', gap: '4' })}>
      <svg width="52" height="52" aria-hidden="true" className={css({ flexShrink: 0 })}>
        <IconDisc icon={icon} x={26} y={26} r={26} fill={HUE[hue]} />
      </svg>
      <div className={stack({ gap: 1 })}>
        <h3 className={css({ textStyle: 'heading' })}>{title}</h3>
        <p className={css({ opacity: 0.82 })}>{children}</p>
      </div>
    </li>
  )
}
