import type { ReactNode } from 'react'
import { css } from '#styled/css'

interface Props {
  picture?: ReactNode
  title: ReactNode
  /** Makes the title the page's own heading. */
  isPage?: boolean
  action?: ReactNode
  children?: ReactNode
}

export function EmptyState({ picture, title, isPage, action, children }: Props): ReactNode {
  return (
    <div
      className={css({
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        gap: '4',
        paddingBlock: '10',
        paddingInline: '4',
        textAlign: 'center',
      })}
    >
      {picture}
      {isPage ? (
        <h1 className={css({ textStyle: 'title' })}>{title}</h1>
      ) : (
        <p className={css({ textStyle: 'heading' })}>{title}</p>
      )}
      {children && <p className={css({ maxWidth: '28rem', color: 'muted' })}>{children}</p>}
      {action}
    </div>
  )
}
