import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { css } from '#styled/css'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { HUE } from '../pictures/scene.tsx'

const stage = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: '17rem minmax(0, 1fr)' },
  alignItems: 'center',
  gap: '2',
  paddingBlock: '4',
  borderTop: '1px solid {colors.brand.onDeep/20}',
})

/** The stages of an order as bars that follow one another, placed in percent of the whole. */
export function LeadTimes(): ReactNode {
  const { t } = useLingui()
  const stages = [
    { name: t`Our reply`, time: t`24–48 hours`, from: 0, to: 8, fill: HUE.sun },
    { name: t`Your approval`, time: t`When you are ready`, from: 8, to: 20, fill: HUE.rose },
    { name: t`Standard production`, time: t`15 days`, from: 20, to: 74, fill: HUE.mint },
    { name: t`Shipping in the EU`, time: t`5–7 working days`, from: 74, to: 100, fill: HUE.sky },
  ]
  return (
    <Section tone="deep" className={stack({ gap: 10 })}>
      <Heading eyebrow={t`Timing`} title={t`Count back from opening night`}>
        <Trans>
          Production starts when you confirm the details. If your date is close, ask for our paid express service.
        </Trans>
      </Heading>
      <ol>
        {stages.map(({ name, time, from, to, fill }) => (
          <li key={name} className={stage}>
            <p>
              <span className={css({ color: 'brand.mutedOnDeep' })}>{name}</span>{' '}
              <strong className={css({ display: 'block', textStyle: 'heading' })}>{time}</strong>
            </p>
            <svg width="100%" height="32" aria-hidden="true">
              <rect x={`${from}%`} width={`${to - from}%`} height="32" rx="10" fill={fill} />
            </svg>
          </li>
        ))}
      </ol>
    </Section>
  )
}
