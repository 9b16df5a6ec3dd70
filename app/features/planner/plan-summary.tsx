import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Plan } from '#domain/pricing/planner.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { row, stack } from '#ui/layout.ts'
import type { Answers } from './answers.ts'
import { PlanActions } from './plan-actions.tsx'
import { SuggestedModel } from './suggested-model.tsx'

const card = css({ layerStyle: 'card', overflow: 'hidden', boxShadow: 'raised', md: { position: 'sticky', top: '28' } })
const padded = css({ padding: { base: '4', lg: '6' } })
const banner = css({ background: 'brand.deep', color: 'brand.onDeep' })

function Suggestions({ plan, answers }: { plan: Plan; answers: Answers }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  return (
    <>
      <ul className={stack({ gap: 4 })}>
        {plan.suggestions.map((suggestion) => (
          <SuggestedModel key={suggestion.product.id} suggestion={suggestion} answers={answers} />
        ))}
      </ul>
      {plan.cents !== undefined && (
        <div className={css({ paddingTop: '4', borderTop: '1px solid {colors.line}' })}>
          <p className={cx(row({ spread: true }), css({ textStyle: 'heading' }))}>
            {t`Total`} <span className={css({ textStyle: 'price' })}>{money(plan.cents)}</span>
          </p>
          <p className={css({ fontSize: 'sm', color: 'muted' })}>{t`Before VAT, shipping and any discount.`}</p>
        </div>
      )}
      <PlanActions plan={plan} answers={answers} />
    </>
  )
}

/** The plan is undefined while a count cannot be read. */
export function PlanSummary({ plan, answers }: { plan: Plan | undefined; answers: Answers }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const cups = plan ? number(plan.cupsNeeded) : '–'
  return (
    <section aria-label={t`Your plan`} className={card}>
      <div className={cx(padded, banner)}>
        <h2 className={css({ textStyle: 'eyebrow', color: 'brand.mutedOnDeep' })}>{t`Your plan`}</h2>
        <p
          aria-live="polite"
          aria-atomic="true"
          className={css({ textStyle: 'title', fontVariantNumeric: 'tabular-nums' })}
        >{t`${cups} cups`}</p>
      </div>
      <div className={cx(padded, stack({ gap: 4 }))}>
        {plan?.suggestions.length ? (
          <Suggestions plan={plan} answers={answers} />
        ) : (
          <p className={css({ color: 'muted' })}>
            {plan
              ? t`Choose at least one drink to see models and boxes.`
              : t`Enter attendees and days to see your plan.`}
          </p>
        )}
      </div>
    </section>
  )
}
