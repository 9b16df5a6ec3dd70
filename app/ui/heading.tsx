import type { ReactNode } from 'react'
import { css } from '#styled/css'

interface Props {
  level?: 1 | 2
  eyebrow?: ReactNode
  title: ReactNode
  /** The lead paragraph. */
  children?: ReactNode
}

/** The opening of a page or of one of its sections. It takes its colour from the band that it stands on. */
export function Heading({ level = 2, eyebrow, title, children }: Props): ReactNode {
  const Title = `h${level}` as const
  return (
    <div
      className={css({
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: '4',
        alignContent: 'start',
        maxWidth: '48rem',
      })}
    >
      {eyebrow && <p className={css({ textStyle: 'eyebrow', opacity: 0.8 })}>{eyebrow}</p>}
      <Title className={level === 1 ? css({ textStyle: 'display' }) : css({ textStyle: 'title' })}>{title}</Title>
      {children && <p className={css({ textStyle: 'lead', maxWidth: 'prose', opacity: 0.82 })}>{children}</p>}
    </div>
  )
}
