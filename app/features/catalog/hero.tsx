import { Trans } from '@lingui/react/macro'
import { ArrowDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { css, cx } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { LineUp } from './line-up.tsx'

const layout = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 5fr) minmax(0, 6fr)' },
  alignItems: 'center',
  gap: { base: '8', lg: '6' },
})

export function Hero(): ReactNode {
  return (
    <Section tone="deep" space="tight" className={layout}>
      <div className={cx(stack({ gap: 6 }), css({ lg: { paddingBlock: '12' } }))}>
        <Heading level={1} title={<Trans>Your event, on every cup</Trans>}>
          <Trans>Reusable cups printed with your design, for festivals, bars, venues and hotels across Europe.</Trans>
        </Heading>
        <div className={row()}>
          <ButtonLink to="home" hash="products" look="accent" size="lg">
            <Trans>Design your cups</Trans>
            <ArrowDown size={20} />
          </ButtonLink>
          <ButtonLink to="planner">
            <Trans>How many do I need?</Trans>
          </ButtonLink>
        </div>
      </div>
      <LineUp />
    </Section>
  )
}
