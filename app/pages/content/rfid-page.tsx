import { Trans, useLingui } from '@lingui/react/macro'
import { Boxes, Leaf, Nfc, Repeat, Ticket } from 'lucide-react'
import type { ReactNode } from 'react'
import { ClosingCall } from '#features/content/layout/closing-call.tsx'
import { Point, Points } from '#features/content/layout/points.tsx'
import { Split } from '#features/content/layout/split.tsx'
import { ChipInCup } from '#features/content/pictures/chip-in-cup.tsx'
import { CupAtReader } from '#features/content/pictures/cup-at-reader.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { row, stack } from '#ui/layout.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { Section } from '#ui/section.tsx'

export default function RfidPage(): ReactNode {
  const { t } = useLingui()
  const quoteLink = (
    <ButtonLink to="quote" query={{ topic: 'rfid' }} look="accent" size="lg">{t`Get an RFID quote`}</ButtonLink>
  )
  return (
    <>
      <PageMeta
        title={t`Reusable cups with RFID chips`}
        description={t`An RFID chip in the cup brings prepaid drinks, cashless payment, usage tracking, inventory and a record of CO₂ savings.`}
        keywords={t`RFID cups, cashless festival, prepaid drinks, cup tracking`}
      />
      <Split tone="deep" picture={<ChipInCup />}>
        <Heading level={1} eyebrow="RFID" title={t`The cup that pays for the round`}>
          <Trans>
            Put an RFID chip in a cup and it can be recognised by radio. Your guests pay with it, and you keep count
            with it.
          </Trans>
        </Heading>
        <div className={row()}>{quoteLink}</div>
      </Split>
      <Split pictureSide="start" picture={<CupAtReader />}>
        <Heading eyebrow={t`At the bar`} title={t`Leave the coins at home`} />
        <Points>
          <Point icon={Ticket} hue="rose" title={t`Prepaid drinks`}>
            <Trans>Sell drinks in advance, and let the cup be the ticket.</Trans>
          </Point>
          <Point icon={Nfc} hue="sun" title={t`Cashless payment`}>
            <Trans>Guests pay with what is already in their hand, and nobody counts change.</Trans>
          </Point>
        </Points>
      </Split>
      <Section tone="sunken" className={stack({ gap: 10 })}>
        <Heading eyebrow={t`Backstage`} title={t`Every cup accounted for`} />
        <Points flow="across">
          <Point icon={Repeat} hue="sky" title={t`Usage tracking`}>
            <Trans>See how often your cups are used, instead of guessing.</Trans>
          </Point>
          <Point icon={Boxes} hue="sun" title={t`Inventory`}>
            <Trans>Know how many cups you have before the gates open, and after they close.</Trans>
          </Point>
          <Point icon={Leaf} hue="mint" title={t`CO₂ savings`}>
            <Trans>Follow your savings from the reuse that really took place at your event.</Trans>
          </Point>
        </Points>
      </Section>
      <ClosingCall
        title={t`What should your cups do?`}
        text={t`Tell us about your event and which of these uses matter to you, and we will send you a quote.`}
      >
        {quoteLink}
      </ClosingCall>
    </>
  )
}
