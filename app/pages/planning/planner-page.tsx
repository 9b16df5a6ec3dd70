import { Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Split } from '#features/content/layout/split.tsx'
import { CrowdOfCups } from '#features/content/pictures/crowd-of-cups.tsx'
import { Planner } from '#features/planner/planner.tsx'
import { Heading } from '#ui/heading.tsx'
import { PageMeta } from '#ui/navigation/page-meta.tsx'

export default function PlannerPage(): ReactNode {
  const { t } = useLingui()
  return (
    <>
      <PageMeta
        title={t`Quantity planner: how many cups for your event?`}
        description={t`Work out models, boxes and price from your attendees, days and drinks. The planner finds the cheapest way to order them.`}
        keywords={t`how many cups for a festival, cup calculator, event cup planner`}
      />
      <Split space="tight" picture={<CrowdOfCups />}>
        <Heading level={1} eyebrow={t`Quantity planner`} title={t`How many cups?`}>
          <Trans>
            Tell us about your event. We work out the models and the boxes, and the cheapest way to order them.
          </Trans>
        </Heading>
      </Split>
      <Planner />
    </>
  )
}
