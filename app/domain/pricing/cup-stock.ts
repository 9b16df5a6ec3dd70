import { addDays } from '../days.ts'
import type { Washing } from '../order/washing.ts'

/** What the size of a stock depends on. docs/buyers.md says where the starting figures come from. */
export interface Usage {
  /** On the busiest day. */
  attendees: number
  days: number
  /** On the busiest day. */
  cupsPerAttendeeDay: number
  isWashedOvernight: boolean
  /** Without washing, people refill their cup, and take only so many fresh ones on each further day. */
  freshCupsPerDay: number
  /** Of the cups handed out, those that never come back. */
  lostPercent: number
  /** Of the busiest day's cups. */
  sparePercent: number
}

export interface Stock {
  busiestDay: number
  /** With washing, what replaces the cups lost before the last day. Without, the fresh cups. */
  furtherDays: number
  spare: number
  /** The three together. */
  cups: number
  /** By the end of the event. */
  lost: number
}

/** Counted in tenths of a cup, since 100 × 1.1 is a little over 110 in floating point. */
const cupsFor = (people: number, cupsEach: number): number => Math.ceil((people * Math.round(cupsEach * 10)) / 10)
const percentOf = (cups: number, percent: number): number => Math.ceil((cups * percent) / 100)

export function stockFor(usage: Usage): Stock {
  const { attendees, days, isWashedOvernight, lostPercent } = usage
  const busiestDay = cupsFor(attendees, usage.cupsPerAttendeeDay)
  const lostEachDay = percentOf(busiestDay, lostPercent)
  const furtherDays = (days - 1) * (isWashedOvernight ? lostEachDay : cupsFor(attendees, usage.freshCupsPerDay))
  const spare = percentOf(busiestDay, usage.sparePercent)
  const lost = isWashedOvernight ? days * lostEachDay : percentOf(busiestDay + furtherDays, lostPercent)
  return { busiestDay, furtherDays, spare, cups: busiestDay + furtherDays + spare, lost }
}

/** What comes back is washed after each day, or else all at once after the last. */
export function washingFor(usage: Usage, firstDay: string): Washing {
  const { busiestDay, furtherDays, lost } = stockFor(usage)
  const to = addDays(firstDay, usage.days - 1)
  const returned = usage.isWashedOvernight ? busiestDay - lost / usage.days : busiestDay + furtherDays - lost
  return { from: usage.isWashedOvernight ? firstDay : to, to, cupsPerDay: Math.max(1, returned) }
}
