import type { ComponentProps, ReactNode } from 'react'
import { Still } from '#cup/still.tsx'
import { css, cx } from '#styled/css'

const HUES = [
  css({ color: 'poster.lime' }),
  css({ color: 'poster.lilac' }),
  css({ color: 'poster.lemon' }),
  css({ color: 'poster.sky' }),
  css({ color: 'poster.coral' }),
  css({ color: 'poster.mint' }),
]

// The disc is the same behind every cup, so that the eye has something to measure them against.
const wall = css({
  position: 'relative',
  containerType: 'size',
  overflow: 'hidden',
  '--middle': '50%',
  '&:has(> span)': { '--middle': '63%' },
  backgroundColor: 'currentColor',
  _before: {
    content: '""',
    position: 'absolute',
    inset: '0',
    background: `linear-gradient(#0000 86%, #0002 86%),
      radial-gradient(circle at var(--middle) 60%, {colors.poster.light} calc(32cqw - 1px), #0000 32cqw) top / 100% 86% no-repeat`,
  },
})
const capacity = css({
  position: 'absolute',
  top: '6cqh',
  left: '5.5cqw',
  color: 'poster.ink',
  fontSize: '21cqw',
  fontWeight: 800,
  lineHeight: 0.85,
  letterSpacing: '-0.05em',
  _after: { content: '"cl"', display: 'block', paddingLeft: '0.1em', fontSize: '0.42em', letterSpacing: '-0.02em' },
})
const cup = css({
  position: 'absolute',
  left: 'var(--middle)',
  bottom: '0',
  height: '96cqh',
  transform: 'translateX(-50%)',
})

/** A product against its own colour, to scale with the others. `className` gives it its proportions. */
export function Poster({ className, ...still }: ComponentProps<typeof Still>): ReactNode {
  const { id, cup: model } = still.product
  return (
    <div className={cx(wall, HUES[(id - 1) % HUES.length], className)}>
      {model && (
        <span aria-hidden="true" className={capacity}>
          {model.volumeMl / 10}
        </span>
      )}
      <Still {...still} className={cup} />
    </div>
  )
}
