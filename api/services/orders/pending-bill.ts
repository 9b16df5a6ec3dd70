import { isDeepStrictEqual } from 'node:util'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import { type OrderDocument, type Paperwork, termsToBill } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { orderedLines } from './order-lines.ts'

const idsOf = ({ lineId, lineIds }: ProformaLine): string[] => lineIds ?? (lineId ? [lineId] : [])
const figuresIn = (line: ProformaLine): unknown[] => [idsOf(line), line.boxes, line.amountCents, line.discounted]

/**
 * The billed lines after an edit. A row keeps what the owner made of it on the pro-forma, unless its goods or its
 * price were edited. So do the lines that the owner added there.
 */
function rebilled(billed: ProformaLine[], before: ProformaLine[], after: ProformaLine[]): ProformaLine[] {
  const earlier = (row: ProformaLine): ProformaLine | undefined =>
    before.find((was) => isDeepStrictEqual(figuresIn(was), figuresIn(row)))
  const untouched = after.filter((row) => earlier(row)?.description === row.description).flatMap(idsOf)
  const rows = after.flatMap((row) => {
    const own = billed.filter((line) => idsOf(line).some((id) => idsOf(row).includes(id)))
    const billsOnly = (ids: string[]): boolean => own.flatMap(idsOf).every((id) => ids.includes(id))
    if (!earlier(row)) return [row]
    if (billsOnly(untouched)) return own
    return billsOnly(idsOf(row)) ? own.map((line) => ({ ...line, description: row.description })) : [row]
  })
  return [...new Set(rows), ...billed.filter((line) => idsOf(line).length === 0)]
}

const inAnyOrder = (lines: ProformaLine[]): string[] =>
  lines.map((line) => JSON.stringify([line.description, ...figuresIn(line)])).sort()

/** Undefined where the latest pro-forma still fits, or there is none. */
export function pendingBillOf(
  before: StoredOrder,
  after: StoredOrder,
  templates: OrderDocument[],
): Paperwork['pendingBill'] {
  const [issued, terms] = [before.proformas?.at(-1)?.terms, termsToBill(before)]
  if (!issued || !terms) return undefined
  const lines = rebilled(terms.lines, orderedLines(before), orderedLines(after))
  const { discountPercent } = after.discountPercent === before.discountPercent ? terms : after
  const fits =
    discountPercent === issued.discountPercent && isDeepStrictEqual(inAnyOrder(lines), inAnyOrder(issued.lines))
  return fits ? undefined : { lines, discountPercent, templates }
}
