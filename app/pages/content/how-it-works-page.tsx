import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { LeadTimes } from '#features/content/how-it-works/lead-times.tsx'
import { OrderSteps } from '#features/content/how-it-works/order-steps.tsx'
import { Questions } from '#features/content/how-it-works/questions.tsx'
import { ClosingCall } from '#features/content/layout/closing-call.tsx'
import { Split } from '#features/content/layout/split.tsx'
import { SketchToCup } from '#features/content/pictures/sketch-to-cup.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { Heading } from '#ui/heading.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'

export default function HowItWorksPage(): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <PageMeta
        title={t`How to order custom-printed cups`}
        description={t`Choose your cups, send a request, approve the mock-up and receive them, typically in 2–3 weeks. No online payment.`}
        keywords={t`order printed cups, reusable cup delivery time, cup mock-up, minimum order`}
      />
      <Split space="tight" picture={<SketchToCup />}>
        <Heading level={1} eyebrow={t`How it works`} title={t`From your logo to the bar in four steps`}>
          <Trans>You choose and you approve. We take care of everything in between.</Trans>
        </Heading>
      </Split>
      <OrderSteps />
      <LeadTimes />
      <Questions />
      <ClosingCall
        title={t`Step one starts here`}
        text={t`Pick a cup and try your colours on it, or work out how many you need first.`}
      >
        <ButtonLink to="home" hash="products" look="accent" size="lg">{t`Choose your cups`}</ButtonLink>
        <ButtonLink to="planner" size="lg">{t`Plan your quantity`}</ButtonLink>
      </ClosingCall>
    </>
  )
}
