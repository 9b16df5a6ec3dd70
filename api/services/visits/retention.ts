import { addDays, DAY_MS, shopDay } from '#domain/days.ts'

const DETAIL_MONTHS = 25
const LONGEST_QUIET_DAYS = 31

function oldestDayOfDetail(today: string): string {
  const day = new Date(today)
  day.setUTCMonth(day.getUTCMonth() - DETAIL_MONTHS)
  return day.toISOString().slice(0, 10)
}

/**
 * Before this day, only totals are kept. A long stretch without one visit looks just like a clock that has jumped,
 * so it makes no visit older.
 */
export function firstDayKept(today: string, daysWithVisits: Iterable<string>): string {
  const newestFirst = [...daysWithVisits]
    .filter((day) => day < today)
    .sort()
    .reverse()
  let [first, later] = [oldestDayOfDetail(today), today]
  for (const day of newestFirst) {
    if (later < first) break
    const quietDays = (Date.parse(later) - Date.parse(day)) / DAY_MS
    if (quietDays > LONGEST_QUIET_DAYS) first = addDays(first, -quietDays)
    later = day
  }
  return first
}

/** A visit keeps its device's time, unless that clock is plainly wrong: in the future, or older than any detail. */
export function timestampOf(reported: string | undefined, now: Date): string {
  const receivedAt = now.toISOString()
  return reported && reported <= receivedAt && reported >= oldestDayOfDetail(shopDay(now)) ? reported : receivedAt
}
