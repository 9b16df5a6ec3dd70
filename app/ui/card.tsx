import type { ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { row, stack } from './layout.ts'

export const card = css({ layerStyle: 'card', padding: { base: '4', md: '6' } })
export const aside = css({ fontSize: 'sm', color: 'muted' })

interface Props {
  title: ReactNode
  level?: 2 | 3
  /** Stands opposite the title. */
  action?: ReactNode
  children: ReactNode
}

/** One titled block of the panel. */
export function Card({ title, level = 2, action, children }: Props): ReactNode {
  const Title = `h${level}` as const
  return (
    <section className={cx(card, stack())}>
      <div className={row({ spread: true, gap: 2 })}>
        <Title className={css({ fontSize: 'lg', fontWeight: 720, letterSpacing: '-0.02em' })}>{title}</Title>
        {action}
      </div>
      {children}
    </section>
  )
}
