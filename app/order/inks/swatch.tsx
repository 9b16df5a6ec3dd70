import type { ReactNode } from 'react'
import { css } from '#styled/css'

/** A round sample of a colour. Its name is always written beside it. */
export function Swatch({ color, size = 24 }: { color: string | undefined; size?: number }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      aria-hidden="true"
      className={css({ flexShrink: 0, stroke: 'edge' })}
    >
      <circle cx="12" cy="12" r="11.5" fill={color} strokeWidth=".75" />
    </svg>
  )
}
