import { Trans, useLingui } from '@lingui/react/macro'
import { Droplets, Microscope, Truck } from 'lucide-react'
import type { ReactNode } from 'react'
import { ClosingCall } from '#features/content/layout/closing-call.tsx'
import { Point, Points } from '#features/content/layout/points.tsx'
import { Split } from '#features/content/layout/split.tsx'
import { DryingCups } from '#features/content/pictures/drying-cups.tsx'
import { WashingLoop } from '#features/content/pictures/washing-loop.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { Section } from '#ui/section.tsx'

export default function WashPage(): ReactNode {
  const { t } = useLingui()
  const quoteLink = (
    <ButtonLink to="quote" query={{ topic: 'wash' }} look="accent" size="lg">{t`Get a washing quote`}</ButtonLink>
  )
  return (
    <>
      <PageMeta
        title={t`Washing service for reusable cups`}
        description={t`Collection and industrial cleaning of your cups, optional laboratory hygiene analysis, and a patented mobile drying system for rent.`}
        keywords={t`cup washing service, industrial cup cleaning, hygiene analysis, mobile drying system`}
      />
      <Split space="tight" picture={<WashingLoop />}>
        <Heading level={1} eyebrow={t`Washing service`} title={t`You throw the party. We do the dishes.`}>
          <Trans>
            A Bullcup lasts over 200 washes, and you don’t have to do any of them. We collect your used cups and clean
            them for the next event.
          </Trans>
        </Heading>
        <div className={row()}>{quoteLink}</div>
      </Split>
      <Section tone="sunken" className={stack({ gap: 10 })}>
        <Heading eyebrow={t`The loop`} title={t`From last orders to first round`} />
        <Points flow="across">
          <Point icon={Truck} hue="sun" title={t`Collection`}>
            <Trans>When the music stops, we pick up the used cups. That is one job less for your crew.</Trans>
          </Point>
          <Point icon={Droplets} hue="sky" title={t`Industrial cleaning`}>
            <Trans>Cups and print are both dishwasher-safe, so they come out ready to be served again.</Trans>
          </Point>
          <Point icon={Microscope} hue="rose" title={t`Laboratory analysis`}>
            <Trans>Need to show that clean means clean? Add an optional hygiene analysis by a laboratory.</Trans>
          </Point>
        </Points>
      </Section>
      <Split tone="deep" pictureSide="start" picture={<DryingCups />}>
        <Heading eyebrow={t`For rent`} title={t`Drying that comes to you`}>
          <Trans>
            Prefer to wash your own cups? Rent our patented mobile drying system and dry them where you use them.
          </Trans>
        </Heading>
      </Split>
      <ClosingCall
        title={t`Tell us about the morning after`}
        text={t`Send us the place, the dates and roughly how many cups, and we will quote for the service.`}
      >
        {quoteLink}
      </ClosingCall>
    </>
  )
}
