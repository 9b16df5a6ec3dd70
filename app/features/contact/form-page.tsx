import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
  gridTemplateRows: { lg: 'auto 1fr' },
  alignItems: 'start',
  columnGap: '16',
  rowGap: '8',
  '& > form': { lg: { gridColumn: 2, gridRow: '1 / 3' } },
})

/** A heading, its form and an aside: in that order on a phone, and with the form beside both on a wide screen. */
export function FormPage({
  heading,
  form,
  children,
}: {
  heading: ReactNode
  form: ReactNode
  children: ReactNode
}): ReactNode {
  return (
    <Section space="tight" className={columns}>
      {heading}
      {form}
      <div className={stack({ gap: 6 })}>{children}</div>
    </Section>
  )
}
