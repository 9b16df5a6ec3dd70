import { shopDay } from '#domain/days.ts'

const DETAIL_MONTHS = 25

/** Before this day, only totals are kept. */
export function firstDayKept(today: string): string {
  const day = new Date(today)
  day.setUTCMonth(day.getUTCMonth() - DETAIL_MONTHS)
  return day.toISOString().slice(0, 10)
}

/** A visit keeps its device's time, unless that clock is plainly wrong: in the future, or older than any detail. */
export function timestampOf(reported: string | undefined, now: Date): string {
  const arrival = now.toISOString()
  return reported && reported <= arrival && reported >= firstDayKept(shopDay(now)) ? reported : arrival
}
