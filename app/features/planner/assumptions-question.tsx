import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { Slider } from '#ui/slider.tsx'
import type { AnswersForm } from './answers.ts'
import { Question } from './question.tsx'

export function AssumptionsQuestion({ form }: { form: AnswersForm }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const { cupsPerAttendeeDay, sparePercent: percent } = form.values
  return (
    <Question
      title={t`What we assume`}
      note={t`A rule of thumb from the supplier Rubbish Reusables: 3 to 5 cups per attendee a day, plus 10 to 15% spare. You know your crowd, so change it.`}
    >
      <Slider
        label={t`Cups per attendee a day`}
        reading={number(cupsPerAttendeeDay)}
        min={0.5}
        max={10}
        step={0.5}
        value={cupsPerAttendeeDay}
        onChange={(cups) => form.set({ cupsPerAttendeeDay: cups })}
      />
      <Slider
        label={t`Spare cups`}
        reading={t`${percent}%`}
        max={30}
        value={percent}
        onChange={(sparePercent) => form.set({ sparePercent })}
      />
    </Question>
  )
}
