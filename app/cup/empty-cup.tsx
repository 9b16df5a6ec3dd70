import type { ReactNode } from 'react'
import { nominalDimensions } from '#domain/catalog/cup-dimensions.ts'
import { css, cx } from '#styled/css'
import { Cup } from './cup.tsx'

const ANY_CUP = { cup: { volumeMl: 450, dimensions: nominalDimensions(450, 1.45) } }

/** The picture of an empty state. */
export function EmptyCup({ className }: { className?: string }): ReactNode {
  return (
    <div
      className={css({
        display: 'grid',
        placeItems: 'center',
        width: '48',
        height: '48',
        background: 'stage',
        borderRadius: 'full',
      })}
    >
      <Cup product={ANY_CUP} className={cx(css({ height: '32' }), className)} />
    </div>
  )
}
