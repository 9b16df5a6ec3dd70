import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { CUP_COLORS, type CupColor } from '#domain/catalog/cup-options.ts'
import { INKS } from '#domain/catalog/inks.ts'
import { CUP_COLOR_LABELS } from '#i18n/labels.ts'
import { SelectField } from '#ui/field.tsx'
import type { AnswersForm } from './answers.ts'
import { OutOfStock } from './out-of-stock.tsx'
import { pair, Question } from './question.tsx'

export function ColoursQuestion({ form }: { form: AnswersForm }): ReactNode {
  const { t } = useLingui()
  return (
    <Question
      title={t`In which colours?`}
      note={t`They do not change the price. In the cart you can edit each line and add your logo.`}
    >
      <div className={pair}>
        <SelectField
          label={t`Cup colour`}
          {...form.field('cupColor')}
          onChange={(color) => form.set({ cupColor: color as CupColor })}
        >
          {CUP_COLORS.map((color) => (
            <option key={color} value={color}>
              {t(CUP_COLOR_LABELS[color])}
            </option>
          ))}
        </SelectField>
        <SelectField label={t`Ink colour`} {...form.field('inkColor')}>
          {INKS.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
      </div>
      <OutOfStock cupColor={form.values.cupColor} />
    </Question>
  )
}
