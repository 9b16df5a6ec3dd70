import type { Product } from '#domain/catalog/catalog.ts'
import { LIMITS } from '#domain/limits.ts'
import type { OrderLine } from '#domain/order/line.ts'
import { type MadeRow, makeRows, type SoldLine, totalsOfContent } from '#domain/order/make-rows.ts'
import type { OrderContent } from '#domain/order/owner-order.ts'
import type { Cover } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { ApiError } from '../../errors.ts'

export function highestLineIdOf({ items, quote, highestLineId = 0 }: StoredOrder): number {
  return Math.max(highestLineId, ...[...items, ...(quote?.lines ?? [])].map(({ id }) => Number(id)))
}

/** Hands out the ids of one change: a line's own once, and otherwise one that the order has never had. */
function idsFor(order: StoredOrder): (wanted: string | undefined) => string {
  const taken = new Set<string>()
  let last = highestLineIdOf(order)
  return (wanted) => {
    const id = wanted !== undefined && !taken.has(wanted) ? wanted : String(++last)
    taken.add(id)
    return id
  }
}

function looksAlike(line: SoldLine, before: OrderLine | undefined): boolean {
  if (line.kind !== 'cup' || before?.kind !== 'cup') return false
  return (['productId', 'cupColor', 'inkColor', 'fillLineMl'] as const).every((field) => line[field] === before[field])
}

function orderLineOf(line: SoldLine, id: string, before: OrderLine | undefined, at: string | undefined): OrderLine {
  if (line.kind !== 'cup') return { ...line, id }
  const { designId, designName, artwork, restyledAt } = before?.kind === 'cup' ? before : {}
  return { ...line, id, designId, designName, artwork, restyledAt: looksAlike(line, before) ? restyledAt : at }
}

function assertMade({ rows, charges }: OrderContent, made: MadeRow[], order: StoredOrder): void {
  const refuse = (field: string, code: string, message: string): never => {
    throw new ApiError(422, 'invalid', message, { [field]: code })
  }
  for (const [index, { source, lines }] of made.entries()) {
    const lineId = rows[index]?.lineId
    if (lineId && !source) refuse(`rows.${index}.lineId`, 'invalid', `There is no line with the id ${lineId}.`)
    if (lines) continue
    const limit = `${LIMITS.linesPerOrder} lines of ${LIMITS.boxesPerLine} boxes and 500 holders`
    refuse(`rows.${index}.priceCents`, 'required', `Row ${index + 1} needs its own price: list prices cover ${limit}.`)
  }
  for (const [index, { lineId }] of charges.entries()) {
    if (!lineId || order.quote?.lines.some(({ id }) => id === lineId)) continue
    refuse(`charges.${index}.lineId`, 'invalid', `There is no charge with the id ${lineId}.`)
  }
}

/** A row that grew has new lines. Whatever showed or approved the row holds for those too. */
function withCoversFor(order: StoredOrder, twins: { id: string; of: string }[]): StoredOrder {
  const extended = <Each extends Cover>(covers: Each[]): Each[] => [
    ...covers,
    ...twins.flatMap(({ id, of }) =>
      covers.filter(({ lineId }) => lineId === of).map((one) => ({ ...one, lineId: id })),
    ),
  ]
  return {
    ...order,
    mockups: order.mockups?.map((mockup) => ({ ...mockup, covers: mockup.covers && extended(mockup.covers) })),
    waived: order.waived && extended(order.waived),
  }
}

/** The order with the owner's rows, charges and totals. A cup that looks different is marked as restyled `at`. */
export function composed(products: Product[], order: StoredOrder, content: OrderContent, at?: string): StoredOrder {
  const { rows, charges, discountPercent, eventDate, express, purchaseOrder } = content
  const made = makeRows(products, rows, order.items)
  assertMade(content, made, order)
  const idOf = idsFor(order)
  const twins: { id: string; of: string }[] = []
  const items = made.flatMap(({ source, lines = [] }) =>
    lines.map((line, index) => {
      const own = source?.lines[index]
      const before = own ?? source?.lines[0]
      const id = idOf(own?.id)
      if (before && before.id !== id && looksAlike(line, before)) twins.push({ id, of: before.id })
      return orderLineOf(line, id, before, at)
    }),
  )
  const written = charges.map(({ lineId, ...charge }) => ({ id: idOf(lineId), ...charge }))
  return {
    ...withCoversFor(order, twins),
    ...{ items, discountPercent, eventDate, express, purchaseOrder },
    ...totalsOfContent(items, charges, discountPercent),
    quote: order.quote || written.length > 0 ? { ...order.quote, lines: written } : undefined,
  }
}
