import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cva } from '#styled/css'
import { stack } from '#ui/layout.ts'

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

const disc = css({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  width: '12',
  height: '12',
  borderRadius: 'full',
  background: 'currentColor/10',
})

export function Points({ flow = 'down', children }: { flow?: 'down' | 'across'; children: ReactNode }): ReactNode {
  return <ul className={list({ flow })}>{children}</ul>
}

/** It takes its colour from the band that it stands on. */
export function Point({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon
  title: string
  children: ReactNode
}): ReactNode {
  return (
    <li className={css({ display: 'flex', gap: '4' })}>
      <span className={disc}>
        <Icon />
      </span>
      <div className={stack({ gap: 1 })}>
        <h3 className={css({ textStyle: 'heading' })}>{title}</h3>
        <p className={css({ opacity: 0.82 })}>{children}</p>
      </div>
    </li>
  )
}
