import { Trans, useLingui } from '@lingui/react/macro'
import { ArrowDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { isCup } from '#domain/catalog.ts'
import { useSnapshot } from '#state/snapshot.ts'
import { css } from '#styled/css'
import { ButtonLink } from '#ui/button.tsx'
import { Cup } from '#ui/cup/cup.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { SHOWROOM } from './showroom.ts'

const lineUp = css({
  display: 'flex',
  justifyContent: 'center',
  alignItems: 'end',
  '& svg': { height: { base: '31vw', lg: 'min(18vw, 15rem)' }, marginInline: { base: '-1.2vw', lg: '-2.5' } },
})

export function Hero(): ReactNode {
  const { t } = useLingui()
  const cups = useSnapshot().products.filter(isCup)
  return (
    <Section
      tone="deep"
      className={css({
        display: 'grid',
        gridTemplateColumns: { base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) auto' },
        alignItems: 'end',
        gap: '10',
      })}
    >
      <div className={stack({ gap: 6 })}>
        <Heading level={1} title={<Trans>Your event, on every cup</Trans>}>
          <Trans>Reusable cups printed with your design, for festivals, bars, venues and hotels across Europe.</Trans>
        </Heading>
        <div className={row()}>
          <ButtonLink to="home" hash="products" look="accent" size="lg">
            <Trans>Design your cups</Trans>
            <ArrowDown size={20} />
          </ButtonLink>
          <ButtonLink to="planner" size="lg">
            <Trans>How many do I need?</Trans>
          </ButtonLink>
        </div>
      </div>
      <div role="img" aria-label={t`The five cup sizes, side by side and to scale`} className={lineUp}>
        {cups.map((product) => (
          <div
            key={product.id}
            className={css({
              display: 'grid',
              justifyItems: 'center',
              fontSize: 'sm',
              fontWeight: 640,
              color: 'brand.mutedOnDeep',
            })}
          >
            <Cup product={product} {...SHOWROOM[product.name]} toScale />
            {`${product.cup.volumeMl / 10} cl`}
          </div>
        ))}
      </div>
    </Section>
  )
}
