import type { CupColor } from '#domain/catalog/cup-options.ts'
import type { PlannedEvent } from '#domain/pricing/planner.ts'
import type { DraftForm } from '#forms/use-draft-form.ts'

/** The planner's form. Its two counts are kept as they were typed. */
export interface Answers extends Omit<PlannedEvent, 'attendees' | 'days'> {
  attendees: string
  days: string
  cupColor: CupColor
  inkColor: string
}

export type AnswersForm = DraftForm<Answers, unknown>

export const FIRST_ANSWERS: Answers = {
  attendees: '500',
  days: '1',
  cupsPerAttendeeDay: 4,
  sparePercent: 10,
  drinks: { small: 0, soft: 3, long: 0, pint: 7, maxi: 0 },
  cupColor: 'Clear',
  inkColor: 'Black C',
}
