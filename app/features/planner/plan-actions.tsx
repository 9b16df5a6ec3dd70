import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { CartLine } from '#domain/order/cart-line.ts'
import type { Plan } from '#domain/pricing/planner.ts'
import { useFormats } from '#i18n/use-language.ts'
import { AddLinesButton } from '#order/add-lines-button.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { Answers } from './answers.ts'

function linesOf({ suggestions }: Plan, { cupColor, inkColor }: Answers): CartLine[] {
  return suggestions.flatMap(({ product, split }) =>
    (split?.lines ?? []).map((quantity) => ({
      productId: product.id,
      quantity,
      cupColor,
      inkColor,
      holder: 'none',
      holdersPerBox: 0,
    })),
  )
}

export function PlanActions({ plan, answers }: { plan: Plan; answers: Answers }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const fitsOneOrder = plan.cents !== undefined
  const [first, ...others] = plan.suggestions
  const models = plan.suggestions
    .map(({ product, cupsNeeded }) => `${number(cupsNeeded)} × ${product.model}`)
    .join(' + ')
  const query = {
    topic: 'volume',
    product: first && others.length === 0 ? first.product.name : '',
    units: String(plan.cupsNeeded),
    cupColor: answers.cupColor,
    inkColor: answers.inkColor,
    message: t`From the quantity planner: ${models}`,
  }
  return (
    <div className={stack({ gap: 3 })}>
      {fitsOneOrder ? (
        <AddLinesButton lines={linesOf(plan, answers)} />
      ) : (
        <Notice>{t`That is more than one order can hold. Ask us for a quote instead.`}</Notice>
      )}
      {(plan.isLargeVolume || !fitsOneOrder) && (
        <ButtonLink
          to="quote"
          query={query}
          look={fitsOneOrder ? 'outline' : 'accent'}
        >{t`Get a quote for this volume`}</ButtonLink>
      )}
    </div>
  )
}
