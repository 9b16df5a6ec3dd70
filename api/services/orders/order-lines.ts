import type { I18n } from '@lingui/core'
import { identifyLines, type Offered } from '#domain/billing/identify-lines.ts'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import type { OrderLine } from '#domain/order/line.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { rowKeyOf } from '#domain/order/rows.ts'
import { cleanLine } from '#domain/text.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { ApiError } from '../../errors.ts'
import { translatorFor } from '../translator.ts'

function offeredLines({ items, quote, language }: StoredOrder): (Offered & ProformaLine)[] {
  if (quote) return quote.lines.map(({ id, productId: _model, ...line }) => ({ ...line, lineId: id, row: id }))
  return items.map((line) => ({
    lineId: line.id,
    row: rowKeyOf(line),
    description: describeLine(line, line.product, translatorFor(language)).description,
    boxes: line.quantity,
    amountCents: line.listCents ?? line.totalCents,
    discounted: line.listCents === undefined,
  }))
}

/** The lines at the prices of the day on which the order arrived, in the buyer's language. */
export function orderedLines(order: StoredOrder): ProformaLine[] {
  return offeredLines(order).map(({ row: _row, ...line }) => line)
}

function assertHasLine({ items, quote }: StoredOrder, lineId: string | undefined, field: string): void {
  if (lineId === undefined || (quote?.lines ?? items).some(({ id }) => id === lineId)) return
  throw new ApiError(422, 'invalid', `This order has no line with the id ${lineId}.`, { [field]: 'invalid' })
}

/** A pro-forma's lines, each naming the order's line that it bills. A client of the first release names none. */
export function withLineIds(order: StoredOrder, lines: ProformaLine[]): ProformaLine[] {
  for (const [index, { lineId }] of lines.entries()) assertHasLine(order, lineId, `lines.${index}.lineId`)
  return lines.some(({ lineId }) => lineId) ? lines : identifyLines(lines, offeredLines(order))
}

function isReworded({ description }: ProformaLine, item: OrderLine, { language }: StoredOrder): boolean {
  return cleanLine(description) !== cleanLine(describeLine(item, item.product, translatorFor(language)).description)
}

/** The lines whose words the owner changed on the pro-forma. They may now name a model or an ink that no film follows. */
export function rewordedLineIds(order: StoredOrder): string[] {
  const billed = order.proformas?.at(-1)?.terms.lines ?? []
  return order.items
    .filter((item) => billed.some((line) => line.lineId === item.id && isReworded(line, item, order)))
    .map(({ id }) => id)
}

/**
 * What is to be made: the latest pro-forma's lines, since the owner may have changed them. Each names its artwork.
 * It is put into the workshop's language unless the owner reworded it, whose words may say what is to change.
 */
export function linesToMake(order: StoredOrder, i18n: I18n): ProformaLine[] {
  return (order.proformas?.at(-1)?.terms.lines ?? orderedLines(order)).map((line) => {
    const item = order.items.find(({ id }) => id === line.lineId)
    if (!item) return line
    const { description, cup } = describeLine(item, item.product, i18n)
    const words = isReworded(line, item, order) ? line.description : description
    return { ...line, description: cup?.artwork ? `${words}\n${cup.artwork}` : words }
  })
}
