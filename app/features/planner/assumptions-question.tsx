import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { Slider } from '#ui/slider.tsx'
import { type AnswersForm, lossField } from './answers.ts'
import { Question } from './question.tsx'

const note = css({ fontSize: 'sm', color: 'muted' })

export function AssumptionsQuestion({ form, days }: { form: AnswersForm; days: number | undefined }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  const { values, set } = form
  const inPercent = (percent: number): string => t`${percent}%`
  const loss = lossField(values)
  return (
    <Question title={t`What we assume`} note={t`These are rules of thumb. You know your crowd, so change them.`}>
      <div>
        <Slider
          label={t`Cups per attendee on the busiest day`}
          reading={number(values.cupsPerAttendeeDay)}
          min={0.5}
          max={10}
          step={0.5}
          value={values.cupsPerAttendeeDay}
          onChange={(cupsPerAttendeeDay) => set({ cupsPerAttendeeDay })}
        />
        <p className={note}>{t`A one-day festival uses 3 to 5.`}</p>
      </div>
      {days !== 1 && !values.isWashedOvernight && (
        <div>
          <Slider
            label={t`Fresh cups per attendee on each further day`}
            reading={number(values.freshCupsPerDay)}
            max={10}
            step={0.5}
            value={values.freshCupsPerDay}
            onChange={(freshCupsPerDay) => set({ freshCupsPerDay })}
          />
          <p className={note}>{t`People keep their cup and refill it. Raise this if every drink gets a clean cup.`}</p>
        </div>
      )}
      <Slider
        label={t`Cups that do not come back`}
        reading={inPercent(values[loss])}
        max={50}
        value={values[loss]}
        onChange={(percent) => set({ [loss]: percent })}
      />
      <Slider
        label={t`Spare cups`}
        reading={inPercent(values.sparePercent)}
        max={30}
        value={values.sparePercent}
        onChange={(sparePercent) => set({ sparePercent })}
      />
    </Question>
  )
}
