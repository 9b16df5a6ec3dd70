import type { Work } from '#domain/order/work.ts'
import type { OrderSummary } from '../../store/orders.ts'
import type { Indexed } from '../../store/record-index.ts'

export type OpenOrder = Indexed<OrderSummary> & { work: Work }

/** Sorts after every day. */
const NEVER = 'never'

export const byUrgency = ({ work }: OpenOrder): string => work.riskFrom ?? NEVER

/** Orders that stay sorted and summed as they come and go, so that reading them costs the same however many there are. */
export class Column<Rank extends string | number> {
  readonly orders: OpenOrder[] = []
  sum = 0

  constructor(
    private readonly rankOf: (order: OpenOrder) => Rank,
    private readonly amountOf: (order: OpenOrder) => number = () => 0,
  ) {}

  add(order: OpenOrder): void {
    this.orders.splice(this.countBefore(this.rankOf(order), order.sequence), 0, order)
    this.sum += this.amountOf(order)
  }

  remove(order: OpenOrder): void {
    this.orders.splice(this.countBefore(this.rankOf(order), order.sequence), 1)
    this.sum -= this.amountOf(order)
  }

  /** Of two with one rank, the older comes first. */
  countBefore(rank: Rank, sequence = Number.POSITIVE_INFINITY): number {
    let [low, high] = [0, this.orders.length]
    while (low < high) {
      const middle = (low + high) >> 1
      const other = this.orders[middle] as OpenOrder
      const otherRank = this.rankOf(other)
      if (otherRank < rank || (otherRank === rank && other.sequence < sequence)) low = middle + 1
      else high = middle
    }
    return low
  }
}
