import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Cup } from '#cup/cup.tsx'
import { offeredIn } from '#domain/catalog/catalog.ts'
import { apportion, cupFor, DRINKS, type Drink, SERVINGS } from '#domain/pricing/planner.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Slider } from '#ui/slider.tsx'
import type { AnswersForm } from './answers.ts'
import { Question } from './question.tsx'

const drinkRow = css({ display: 'grid', gridTemplateColumns: '3.25rem minmax(0, 1fr)', gap: '3', alignItems: 'center' })
const stand = css({ display: 'grid', placeItems: 'center', height: '16', borderRadius: 'md', background: 'stage' })

export function DrinksQuestion({ form }: { form: AnswersForm }): ReactNode {
  const { t } = useLingui()
  const { products } = useSnapshot()
  const { drinks, cupColor } = form.values
  const shares = apportion(
    100,
    DRINKS.map((drink) => drinks[drink]),
  )
  const names: Record<Drink, string> = {
    small: t`Half-pints, wine and water`,
    soft: t`Soft drinks and mixers`,
    long: t`Cocktails and long drinks`,
    pint: t`Large beers`,
    maxi: t`Maxi servings`,
  }
  return (
    <Question title={t`What will you pour?`} note={t`Slide each drink to its share of the bar.`}>
      {DRINKS.map((drink, index) => {
        const product = cupFor(offeredIn(products, cupColor), drink)
        const percent = shares[index] ?? 0
        return (
          <div key={drink} className={drinkRow}>
            <div className={stand}>
              {product && <Cup {...{ product, cupColor }} toScale className={css({ height: '14' })} />}
            </div>
            <Slider
              label={`${names[drink]} · ${SERVINGS[drink] / 10}\u00a0cl`}
              reading={t`${percent}%`}
              max={10}
              value={drinks[drink]}
              onChange={(weight) => form.set({ drinks: { ...drinks, [drink]: weight } })}
            />
          </div>
        )
      })}
    </Question>
  )
}
