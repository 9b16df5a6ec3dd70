import type { ReactNode } from 'react'
import { crowdSchema } from '#domain/pricing/planner-input.ts'
import { useDraftForm } from '#forms/use-draft-form.ts'
import { css, cx } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { Section } from '#ui/section.tsx'
import { FIRST_ANSWERS } from './answers.ts'
import { AssumptionsQuestion } from './assumptions-question.tsx'
import { ColoursQuestion } from './colours-question.tsx'
import { CrowdQuestion } from './crowd-question.tsx'
import { DrinksQuestion } from './drinks-question.tsx'
import { PlanSummary } from './plan-summary.tsx'
import { ReuseQuestion } from './reuse-question.tsx'
import { RunningTotal } from './running-total.tsx'
import { usePlan } from './use-plan.ts'

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))', lg: 'minmax(0, 7fr) minmax(0, 5fr)' },
  alignItems: 'start',
  gap: { base: '8', lg: '16' },
})
const clearOfTotal = css({ '& :is(input, select)': { scrollMarginBottom: '20' } })

export function Planner(): ReactNode {
  const form = useDraftForm({ name: 'planner', empty: FIRST_ANSWERS, schema: crowdSchema, isPersonal: false })
  const { plan, faults } = usePlan(form.values)
  return (
    <Section tone="sunken" space="tight" className={columns}>
      <div className={stack({ gap: 10 })}>
        <CrowdQuestion form={form} faults={faults} />
        <div className={cx(stack({ gap: 10 }), clearOfTotal)}>
          <DrinksQuestion form={form} />
          <ReuseQuestion form={form} plan={plan} faults={faults} />
          <AssumptionsQuestion form={form} days={plan?.event.days} />
          <ColoursQuestion form={form} />
          {plan && <RunningTotal plan={plan} />}
        </div>
      </div>
      <PlanSummary plan={plan} answers={form.values} />
    </Section>
  )
}
