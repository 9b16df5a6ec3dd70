import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Product } from '#domain/catalog.ts'
import { CUP_COLORS } from '#domain/cup-options.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'
import { css } from '#styled/css'
import { Choice, ChoiceGroup } from '#ui/choice-group.tsx'
import { Cup } from '#ui/cup/cup.tsx'
import type { StepProps } from './choices.ts'
import { tileLines, tiles } from './tile.ts'

export function CupColorStep({ product, choices, onChange }: StepProps & { product: Product }): ReactNode {
  const { t } = useLingui()
  return (
    <ChoiceGroup
      label={t`Cup colour`}
      value={choices.cupColor}
      onChange={(cupColor) => onChange({ cupColor })}
      className={tiles({ width: 'narrow' })}
    >
      {CUP_COLORS.map((color) => (
        <Choice key={color} value={color}>
          <span className={tileLines({ pictured: true })}>
            <Cup product={product} cupColor={color} className={css({ height: '11' })}>
              {false}
            </Cup>
            {t(CUP_COLOR_LABELS[color])}
          </span>
        </Choice>
      ))}
    </ChoiceGroup>
  )
}
