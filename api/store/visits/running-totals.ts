import { type DayRange, isWithin } from '#domain/visits/statistics.ts'
import { addTotals, noTotals, type VisitTotals, visitsIn } from '#domain/visits/visit-totals.ts'

/** A day's year, month and the day itself, widest first, each with its first and last day. */
function periodsOf(day: string): { name: string; first: string; last: string }[] {
  const [year, month] = [day.slice(0, 4), day.slice(0, 7)]
  return [
    { name: year, first: `${year}-01-01`, last: `${year}-12-31` },
    { name: month, first: `${month}-01`, last: `${month}-31` },
    { name: day, first: day, last: day },
  ]
}

/** A visit can claim any day, so a month's days share this many names of referrers and of paths that are not ours. */
const NAMES_FOR_DAYS_OF_MONTH = 1000

/** Totals by year, month and day, so that any range is the sum of a few of them. */
export class RunningTotals {
  readonly #periods = new Map<string, VisitTotals>()
  readonly #visitsByDay = new Map<string, number>()
  readonly #namesByMonth = new Map<string, number>()

  add(day: string, more: VisitTotals): void {
    for (const { name } of periodsOf(day)) {
      const totals = this.#periods.get(name) ?? noTotals()
      this.#periods.set(name, totals)
      addTotals(totals, more, () => name !== day || this.#takeName(day.slice(0, 7)))
    }
    this.#visitsByDay.set(day, (this.#visitsByDay.get(day) ?? 0) + visitsIn(more))
  }

  visitsByDay(range: DayRange): Map<string, number> {
    return new Map([...this.#visitsByDay].filter(([day]) => isWithin(range, day)))
  }

  sum(range: DayRange): VisitTotals {
    const widest = (day: string): string =>
      periodsOf(day).find(({ first, last }) => isWithin(range, first) && isWithin(range, last))?.name ?? day
    const sum = noTotals()
    for (const period of new Set([...this.visitsByDay(range).keys()].map(widest))) {
      addTotals(sum, this.#periods.get(period) ?? noTotals())
    }
    return sum
  }

  #takeName(month: string): boolean {
    const taken = (this.#namesByMonth.get(month) ?? 0) + 1
    this.#namesByMonth.set(month, taken)
    return taken <= NAMES_FOR_DAYS_OF_MONTH
  }
}
