import { addDays, DAY_MS } from '#domain/days.ts'
import type { DayCount, DayRange } from '#domain/visits/statistics.ts'

type Unit = 'day' | 'week' | 'month'

const START_OF: Record<Unit, (day: string) => string> = {
  day: (day) => day,
  week: (day) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7)),
  month: (day) => `${day.slice(0, 7)}-01`,
}
const YEAR_DAYS = 366

function unitFor(first: string, last: string): Unit {
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS
  if (days <= YEAR_DAYS / 2) return 'day'
  return days <= 2 * YEAR_DAYS ? 'week' : 'month'
}

/** The chart's bars, quiet days included. A long range is drawn by week or month, each named by its first day. */
export function chartPeriods(days: DayCount[], range: DayRange, today: string): { unit: Unit; periods: DayCount[] } {
  const last = range.to && range.to < today ? range.to : today
  const firstActive = days[0]?.day ?? last
  const asked = range.from ?? addDays(last, -29)
  // A range that begins long before the shop did would be mostly blank.
  const first = asked < firstActive && asked >= addDays(firstActive, -YEAR_DAYS) ? asked : firstActive

  const unit = unitFor(first, last)
  const counts = new Map(days.map((counted) => [counted.day, counted]))
  const periods = new Map<string, DayCount>()
  for (let day = first; day <= last; day = addDays(day, 1)) {
    const start = START_OF[unit](day)
    const period = periods.get(start) ?? { day: start, visits: 0, orders: 0 }
    period.visits += counts.get(day)?.visits ?? 0
    period.orders += counts.get(day)?.orders ?? 0
    periods.set(start, period)
  }
  return { unit, periods: [...periods.values()] }
}
