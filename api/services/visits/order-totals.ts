import { shopDay } from '#domain/days.ts'
import { type DayRange, isWithin, type OrderStats } from '#domain/visits/statistics.ts'
import type { Tally } from '#domain/visits/visit-totals.ts'
import type { OrderStore, OrderSummary } from '../../store/orders.ts'

interface Day {
  orders: number
  offline: number
  /** The seconds that the offline orders waited, together. */
  waited: number
  longestWait: number
}

/** Orders by the day on which they were placed, kept up as they arrive. */
export class OrderTotals {
  readonly #days = new Map<string, Day>()

  constructor(orders: OrderStore) {
    orders.index.watch((order, before) => before || this.#add(order))
  }

  byDay(range: DayRange): Tally {
    return new Map(this.#within(range).map(([day, { orders }]) => [day, orders]))
  }

  sum(range: DayRange): OrderStats {
    const days = this.#within(range).map(([, day]) => day)
    const sum = (read: (day: Day) => number): number => days.reduce((total, day) => total + read(day), 0)
    const placedOffline = sum((day) => day.offline)
    return {
      total: sum((day) => day.orders),
      placedOffline,
      averageWaitSeconds: Math.round(sum((day) => day.waited) / (placedOffline || 1)),
      longestWaitSeconds: Math.max(0, ...days.map((day) => day.longestWait)),
    }
  }

  #within(range: DayRange): [string, Day][] {
    return [...this.#days].filter(([day]) => isWithin(range, day))
  }

  #add({ countedAt, receivedAt, placedOffline }: OrderSummary): void {
    const name = shopDay(new Date(countedAt))
    const day = this.#days.get(name) ?? { orders: 0, offline: 0, waited: 0, longestWait: 0 }
    this.#days.set(name, day)
    day.orders += 1
    if (!placedOffline) return
    const wait = Math.round((Date.parse(receivedAt) - Date.parse(countedAt)) / 1000)
    day.offline += 1
    day.waited += wait
    day.longestWait = Math.max(day.longestWait, wait)
  }
}
