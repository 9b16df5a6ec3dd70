import type { ReactNode } from 'react'
import { css } from '#styled/css'

const list = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 12rem), 1fr))',
  columnGap: '6',
  rowGap: '3',
})

export function Facts({ children }: { children: ReactNode }): ReactNode {
  return <dl className={list}>{children}</dl>
}

/** A fact without a value is left out. Typed line breaks are kept. */
export function Fact({ label, isWide, children }: { label: string; isWide?: boolean; children: ReactNode }): ReactNode {
  if (!children) return null
  return (
    <div className={isWide ? css({ gridColumn: '1 / -1' }) : undefined}>
      <dt className={css({ fontSize: 'xs', color: 'muted' })}>{label}</dt>
      <dd className={css({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' })}>{children}</dd>
    </div>
  )
}
