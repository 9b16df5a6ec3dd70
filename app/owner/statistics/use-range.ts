import { addDays, shopDay } from '#domain/days.ts'
import { calendarDay, check } from '#domain/fields.ts'
import type { DayRange } from '#domain/visits/statistics.ts'
import { useQuery } from '#ui/navigation/use-query.ts'

export function lastDays(days: number): DayRange {
  return { from: addDays(shopDay(new Date()), 1 - days) }
}

/** The days that the address asks for. What is not a day is ignored, and ends given backwards are swapped. */
export function useRange(): DayRange {
  const query = useQuery()
  const [from, to] = [query.get('from'), query.get('to')].map((day) => (check(calendarDay, day).ok ? day : undefined))
  return from && to && from > to ? { from: to, to: from } : { from, to }
}
