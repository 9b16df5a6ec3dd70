import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { FieldErrors } from '#domain/fields.ts'
import { MOST_ATTENDEES, MOST_DAYS } from '#domain/pricing/planner-input.ts'
import { useFormats } from '#i18n/use-language.ts'
import { TextField } from '#ui/field.tsx'
import type { AnswersForm } from './answers.ts'
import { pair, Question } from './question.tsx'

export function CrowdQuestion({ form, faults }: { form: AnswersForm; faults: FieldErrors }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  function countField(name: 'attendees' | 'days', label: string, limit: number): ReactNode {
    const most = number(limit)
    const error = faults[name] && t`Enter a whole number from 1 to ${most}`
    return <TextField label={label} inputMode="numeric" autoComplete="off" {...form.field(name)} error={error} />
  }
  return (
    <Question title={t`Who is coming?`} note={t`If the days differ, count the busiest.`}>
      <div className={pair}>
        {countField('attendees', t`Attendees a day`, MOST_ATTENDEES)}
        {countField('days', t`Days`, MOST_DAYS)}
      </div>
    </Question>
  )
}
