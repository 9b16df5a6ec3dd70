import type { ComponentProps, ReactNode } from 'react'
import { css, cva } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(12, minmax(0, 1fr))' },
  alignItems: 'center',
  rowGap: '10',
  '& > :first-child': { md: { gridColumn: 'span 7' } },
})

const frame = cva({
  base: { width: 'full', maxWidth: { base: '26rem', md: 'none' }, marginInline: 'auto', md: { gridColumn: 'span 5' } },
  variants: {
    side: {
      start: { md: { order: -1, paddingInlineEnd: '8' }, lg: { paddingInlineEnd: '16' } },
      end: { md: { paddingInlineStart: 'gutter' } },
    },
  },
})

interface Props extends Pick<ComponentProps<typeof Section>, 'tone' | 'space' | 'children'> {
  picture: ReactNode
  pictureSide?: 'start' | 'end'
}

/** A band with words on one side and a picture on the other. On a phone the words come first. */
export function Split({ picture, pictureSide = 'end', children, ...band }: Props): ReactNode {
  return (
    <Section className={columns} {...band}>
      <div className={stack({ gap: 6 })}>{children}</div>
      <div className={frame({ side: pictureSide })}>{picture}</div>
    </Section>
  )
}
