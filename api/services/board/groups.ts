import type { BoardGroup } from '#domain/order/board.ts'
import type { OrderSummary } from '../../store/orders.ts'

/** Who belongs to each group, for the board and for the inbox's filter alike. */
export const GROUP_TESTS: Record<BoardGroup, (order: Partial<Pick<OrderSummary, 'work' | 'sale'>>) => boolean> = {
  toQuote: ({ work }) => work?.stage === 'toQuote',
  waiting: ({ work }) => work?.stage === 'waiting',
  toPrint: ({ work }) => work?.stage === 'toPrint',
  toShip: ({ work }) => work?.stage === 'toShip',
  unpaid: ({ sale }) => Boolean(sale?.outstandingCents),
  toRefund: ({ work }) => Boolean(work?.refundCents),
}
