import type { ReactNode } from 'react'
import { BullMark } from '#cup/bull-mark.tsx'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { row } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const panel = css({
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '6',
  padding: { base: '6', md: '14' },
  borderRadius: 'xl',
  background: 'brand.soft',
})
const watermark = css({
  position: 'absolute',
  zIndex: -1,
  right: '4',
  bottom: '-12',
  width: '80',
  color: 'brand',
  opacity: 0.1,
  rotate: '-12deg',
  hideBelow: 'lg',
})

/** The last word of a page. Its children are the links that lead on. */
export function ClosingCall({
  title,
  text,
  children,
}: {
  title: string
  text: string
  children: ReactNode
}): ReactNode {
  return (
    <Section>
      <div className={panel}>
        <BullMark className={watermark} />
        <Heading title={title}>{text}</Heading>
        <div className={row()}>{children}</div>
      </div>
    </Section>
  )
}
