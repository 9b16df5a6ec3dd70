import { Trans, useLingui } from '@lingui/react/macro'
import { Factory, Feather, FlaskConicalOff, Hexagon, Layers, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Point, Points } from '#features/content/layout/points.tsx'
import { Split } from '#features/content/layout/split.tsx'
import { CupAnatomy } from '#features/content/pictures/cup-anatomy.tsx'
import { PelletsToStack } from '#features/content/pictures/pellets-to-stack.tsx'
import { WashTally } from '#features/content/pictures/wash-tally.tsx'
import { CupComparison } from '#features/content/quality/cup-comparison.tsx'
import { Printing } from '#features/content/quality/printing.tsx'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { Section } from '#ui/section.tsx'

export default function QualityPage(): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <PageMeta
        title={t`Quality: materials, printing and durability`}
        description={t`Virgin polypropylene, BPA-free and EU food-safe, with UV screen printing that lasts over 200 washes. Compare our five cups.`}
        keywords={t`polypropylene cups, BPA-free cups, UV screen printing, dishwasher-safe cups`}
      />
      <Split space="tight" picture={<CupAnatomy />}>
        <Heading level={1} eyebrow={t`Quality`} title={t`Built for round number 200`}>
          <Trans>Any cup looks good on its first night. Ours are made for all the nights that follow.</Trans>
        </Heading>
      </Split>
      <Split tone="sunken" pictureSide="start" picture={<PelletsToStack />}>
        <Heading eyebrow={t`Materials`} title={t`One material, chosen well`} />
        <Points>
          <Point icon={Hexagon} hue="sun" title={t`Virgin polypropylene`}>
            <Trans>Every model is made of it, in clear or in one of six colours.</Trans>
          </Point>
          <Point icon={Feather} hue="sky" title={t`Light to carry`}>
            <Trans>Easy on the crew that moves the boxes, and on the guest who holds one all night.</Trans>
          </Point>
          <Point icon={Layers} hue="rose" title={t`Made to stack`}>
            <Trans>Cups nest in each other, so they take little room behind the bar.</Trans>
          </Point>
        </Points>
      </Split>
      <Printing />
      <Section tone="soft" className={stack({ gap: 10 })}>
        <Heading eyebrow={t`Standards`} title={t`Safe to hand across the bar`} />
        <Points flow="across">
          <Point icon={FlaskConicalOff} hue="sun" title={t`BPA-free`}>
            <Trans>No bisphenol A, in any model or any colour.</Trans>
          </Point>
          <Point icon={ShieldCheck} hue="mint" title={t`EU food-safe`}>
            <Trans>Suitable for contact with food and drink under EU rules.</Trans>
          </Point>
          <Point icon={Factory} hue="sky" title={t`Made in Europe`}>
            <Trans>All of our production takes place in Europe.</Trans>
          </Point>
        </Points>
      </Section>
      <Split pictureSide="start" picture={<WashTally />}>
        <Heading eyebrow={t`Durability`} title={t`One cup. Over 200 washes.`}>
          <Trans>
            Each mark here is one trip through the dishwasher. A single Bullcup makes every one of them, print and all,
            and is ready for more.
          </Trans>
        </Heading>
      </Split>
      <CupComparison />
    </>
  )
}
