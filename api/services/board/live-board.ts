import { shopDay } from '#domain/days.ts'
import { BOARD_GROUPS, type Board, type BoardCard, type BoardGroup } from '#domain/order/board.ts'
import { deadlinesOf } from '#domain/order/delivery-estimate.ts'
import type { OrderSummary } from '../../store/orders.ts'
import type { Indexed } from '../../store/record-index.ts'
import type { Stores } from '../../store/stores.ts'
import { byUrgency, Column, type OpenOrder } from './column.ts'
import { GROUP_TESTS } from './groups.ts'
import { Week } from './week.ts'

const MOST_CARDS = 20

const isOpen = (order: Indexed<OrderSummary> | undefined): order is OpenOrder => order?.work !== undefined
const largestFirst = (dueOn: (order: OpenOrder) => number): Column<number> =>
  new Column((order) => -dueOn(order), dueOn)
const stageColumn = (): Column<string> => new Column(byUrgency, ({ work }) => work.totalCents)

function cardOf({ id, state, eventDate, work }: OpenOrder, today: string): BoardCard {
  const { buyer, nextStep, totalCents, balanceCents, refundCents, express, canRemind, remindedAt, riskFrom } = work
  return {
    ...{ id, state, buyer, nextStep, totalCents, balanceCents, refundCents, express, canRemind, remindedAt },
    ...(eventDate ? deadlinesOf(eventDate) : { printBy: null, shipBy: null }),
    isAtRisk: riskFrom !== undefined && riskFrom <= today,
  }
}

/** The owner's board. It follows the stores' indexes, and reads no file. */
export class LiveBoard {
  readonly #columns = {
    toQuote: stageColumn(),
    waiting: stageColumn(),
    toPrint: stageColumn(),
    toShip: stageColumn(),
    unpaid: largestFirst(({ sale }) => sale?.outstandingCents ?? 0),
    toRefund: largestFirst(({ work }) => work.refundCents),
  }
  #week: Week | undefined
  #quoteRequests = 0

  constructor({ orders, messages }: Stores) {
    orders.index.watch((now, before) => {
      if (isOpen(before)) this.#count(before, 'remove')
      if (isOpen(now)) this.#count(now, 'add')
    })
    messages.index.watch((now, before) => {
      if (before?.isQuote && before.unansweredSince) this.#quoteRequests--
      if (now.isQuote && now.unansweredSince) this.#quoteRequests++
    })
  }

  read(now: Date): Board {
    const today = shopDay(now)
    const { toQuote, waiting, toPrint, toShip } = this.#columns
    const shown = (group: BoardGroup): Board['groups'][BoardGroup] => {
      const { orders, sum } = this.#columns[group]
      const cards = orders.slice(0, MOST_CARDS).map((order) => cardOf(order, today))
      return { count: orders.length, sumCents: sum, orders: cards }
    }
    return {
      groups: Object.fromEntries(BOARD_GROUPS.map((group) => [group, shown(group)])) as Board['groups'],
      atRisk: {
        toQuote: toQuote.countBefore(today),
        waiting: waiting.countBefore(today),
        toPrint: toPrint.countBefore(today),
        toShip: toShip.countBefore(today),
      },
      quoteRequests: this.#quoteRequests,
      printing: this.weekFrom(today).read(),
    }
  }

  weekFrom(today: string): Week {
    if (this.#week?.today !== today) this.#week = new Week(today, this.#columns.toPrint.orders)
    return this.#week
  }

  #count(order: OpenOrder, change: 'add' | 'remove'): void {
    for (const group of BOARD_GROUPS) if (GROUP_TESTS[group](order)) this.#columns[group][change](order)
    this.#week?.count(order, change)
  }
}
