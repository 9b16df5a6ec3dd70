import type { ReactNode } from 'react'
import { css } from '#styled/css'

/** Fills the stage. Layers that share the cup's frame line up, since each is centred and scaled alike. */
export const layer = css({ position: 'absolute', inset: '0', width: 'full', height: 'full', objectFit: 'contain' })

const stage = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr) auto', sm: 'minmax(0, 1fr)' },
  gridTemplateRows: { sm: 'minmax(0, 1fr) auto' },
  gap: '2',
  // On a phone the cup stays above the steps, and gives way to an open keyboard.
  height: { base: 'clamp(0px, (var(--visible-height, 100dvh) - 20rem) * 0.48, 17rem)', sm: 'auto' },
  padding: { sm: '3', lg: '6' },
  overflow: { base: 'hidden', sm: 'auto' },
  background: 'radial-gradient(closest-side at 50% 42%, #ffffff38, #ffffff00), {colors.stage}',
})

/** The cup, with its controls beside it on a phone and under it on a tablet. */
export function Stage({ controls, children }: { controls: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={stage}>
      <div className={css({ position: 'relative', margin: '1.5' })}>{children}</div>
      <div
        className={css({
          display: 'grid',
          alignContent: 'center',
          justifyItems: 'center',
          minHeight: { md: '40' },
          paddingInlineEnd: { base: '3', sm: '0' },
        })}
      >
        {controls}
      </div>
    </div>
  )
}
