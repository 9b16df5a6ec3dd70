import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'

/** Two fields side by side, where both fit. */
export const pair = css({ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(9.5rem, 1fr))', gap: '4' })

export function Question({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <div className={stack({ gap: 4 })}>
      <div className={stack({ gap: 1 })}>
        <h2 className={css({ textStyle: 'heading' })}>{title}</h2>
        {note && <p className={css({ fontSize: 'sm', color: 'muted' })}>{note}</p>}
      </div>
      {children}
    </div>
  )
}
