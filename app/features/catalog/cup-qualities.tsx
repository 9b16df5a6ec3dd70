import { Trans, useLingui } from '@lingui/react/macro'
import { Droplets, Feather, Layers, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'

const grid = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, 1fr)', lg: 'repeat(4, 1fr)' },
  gap: '8',
})

export function CupQualities(): ReactNode {
  const { t } = useLingui()
  const qualities = [
    [ShieldCheck, t`Durable`, t`UV screen printing lasts over 200 wash cycles.`],
    [Feather, t`Lightweight`, t`Polypropylene is easy to carry, by the cup or by the box.`],
    [Layers, t`Stackable`, t`The cups nest, to save room behind the bar and in store.`],
    [Droplets, t`Dishwasher-safe`, t`Wash them yourself, or let us collect and clean them.`],
  ] as const
  return (
    <Section isFarDown className={stack({ gap: 10 })}>
      <Heading title={<Trans>Made for a long season</Trans>} />
      <ul className={grid}>
        {qualities.map(([Icon, title, text]) => (
          <li
            key={title}
            className={cx(stack({ gap: 2 }), css({ paddingTop: '5', borderTop: '3px solid {colors.brand}' }))}
          >
            <Icon size={32} strokeWidth={1.6} className={css({ color: 'brand' })} />
            <h3 className={css({ textStyle: 'heading' })}>{title}</h3>
            <p className={css({ color: 'muted' })}>{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  )
}
