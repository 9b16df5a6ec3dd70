import type { CupColor } from '#domain/catalog/cup-options.ts'
import type { PlannedEvent } from '#domain/pricing/planner.ts'
import type { DraftForm } from '#forms/use-draft-form.ts'

/** The planner's form. Its two counts are kept as they were typed. */
export interface Answers extends Omit<PlannedEvent, 'attendees' | 'days' | 'lostPercent'> {
  attendees: string
  days: string
  hasDeposit: boolean
  depositCents: number
  lostWithDeposit: number
  lostWithoutDeposit: number
  asksForWashing: boolean
  firstDay: string
  cupColor: CupColor
  inkColor: string
}

export type AnswersForm = DraftForm<Answers, unknown>

export const FIRST_ANSWERS: Answers = {
  attendees: '500',
  days: '1',
  cupsPerAttendeeDay: 4,
  isWashedOvernight: true,
  freshCupsPerDay: 1,
  hasDeposit: true,
  depositCents: 100,
  lostWithDeposit: 5,
  lostWithoutDeposit: 15,
  sparePercent: 10,
  asksForWashing: false,
  firstDay: '',
  drinks: { small: 0, soft: 3, long: 0, pint: 7, maxi: 0 },
  cupColor: 'Clear',
  inkColor: 'Black C',
}

/** Each case has its own figure, so ticking the deposit on and off loses neither. */
export const lossField = ({ hasDeposit }: Answers): 'lostWithDeposit' | 'lostWithoutDeposit' =>
  hasDeposit ? 'lostWithDeposit' : 'lostWithoutDeposit'
