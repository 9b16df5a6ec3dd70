import { type DesignedLine, designedLinesOf, linesWithIds } from '#domain/order/design-groups.ts'
import { type Print, printsOf } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'

function linesOf(order: StoredOrder, prints: Print[]): DesignedLine[] {
  const ids = prints.map(({ lineId }) => lineId)
  return linesWithIds(designedLinesOf(order.items, order.designs), ids)
}

/** The cup lines that the latest pro-forma has not dropped. */
export const linesToMake = (order: StoredOrder): DesignedLine[] => linesOf(order, printsOf(order))

export function unapprovedLines(order: StoredOrder): DesignedLine[] {
  const unapproved = printsOf(order).filter(({ approval }) => !approval)
  return linesOf(order, unapproved)
}
