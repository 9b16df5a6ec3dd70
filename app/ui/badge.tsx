import type { ReactNode } from 'react'
import { css, cva, cx } from '#styled/css'

export type Tone = 'neutral' | 'success' | 'waiting' | 'danger'

export const toneColors = cva({
  variants: {
    tone: {
      neutral: { background: 'sunken', color: 'text' },
      success: { background: 'brand.soft', color: 'brand' },
      waiting: { background: 'waiting.soft', color: 'waiting' },
      danger: { background: 'danger.soft', color: 'danger' },
    },
  },
})

const pill = css({
  display: 'inline-flex',
  alignItems: 'center',
  gap: '1.5',
  width: 'fit-content',
  paddingInline: '2.5',
  paddingBlock: '1',
  borderRadius: 'md',
  fontSize: 'xs',
  fontWeight: 680,
  lineHeight: 1.3,
})

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={cx(toneColors({ tone }), pill)}>{children}</span>
}
