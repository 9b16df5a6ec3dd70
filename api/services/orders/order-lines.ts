import type { I18n } from '@lingui/core'
import { billedBoxesOf, itemsBilledBy } from '#domain/billing/billed-boxes.ts'
import { identifyLines } from '#domain/billing/identify-lines.ts'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import type { OrderLine } from '#domain/order/line.ts'
import { termsToBill } from '#domain/order/paperwork.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { rowKeyOf, rowOf, rowsOf } from '#domain/order/rows.ts'
import { cleanLine } from '#domain/text.ts'
import { billedAs, billedRowsOf } from '#domain/words/billed-rows.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { ApiError } from '../../errors.ts'
import { translatorFor } from '../translator.ts'

/** The rows at the prices of the day on which the order arrived, in the buyer's language. */
export function orderedLines({ items, quote, language }: StoredOrder): ProformaLine[] {
  const written = (quote?.lines ?? []).map(({ id, productId: _model, ...line }) => ({ ...line, lineId: id }))
  return [...billedRowsOf(items, translatorFor(language)), ...written]
}

/** A client of the first release names no lines. It sends back a draft's rows, or bills the lines one by one. */
function identified({ items, quote, language }: StoredOrder, lines: ProformaLine[]): ProformaLine[] {
  const written = (quote?.lines ?? []).map((line) => ({ ...line, lineId: line.id, row: line.id }))
  const i18n = translatorFor(language)
  const among = (offered: OrderLine[]): ProformaLine[] =>
    identifyLines(lines, [
      ...offered.map((line) => ({ ...billedAs(line, i18n), lineId: line.id, row: rowKeyOf(line) })),
      ...written,
    ])
  const [asRows, asLines] = [among(rowsOf(items)), among(items)]
  const found = (some: ProformaLine[]): number => some.filter(({ lineId }) => lineId).length
  return found(asLines) > found(asRows) ? asLines : asRows
}

/** A client that knows only `lineId` bills a row under its first line. */
function withRestOfRows({ items }: StoredOrder, lines: ProformaLine[]): ProformaLine[] {
  const named = new Set(lines.flatMap(({ lineId, lineIds }) => lineIds ?? [lineId]))
  const rows = rowsOf(items)
  return lines.map((line) => {
    const [first, ...rest] = rows.find(({ id }) => id === line.lineId)?.lines ?? []
    const others = rest.map(({ id }) => id).filter((id) => !named.has(id))
    const billsRow = first && !line.lineIds && others.length > 0 && line.boxes > first.quantity
    return billsRow ? { ...line, lineIds: [first.id, ...others] } : line
  })
}

function assertHasLine({ items, quote }: StoredOrder, lineId: string | undefined, field: string): void {
  if (lineId === undefined || [...items, ...(quote?.lines ?? [])].some(({ id }) => id === lineId)) return
  throw new ApiError(422, 'invalid', `This order has no line with the id ${lineId}.`, { [field]: 'invalid' })
}

/** A pro-forma's lines, each naming the order's lines that it bills. */
export function withLineIds(order: StoredOrder, lines: ProformaLine[]): ProformaLine[] {
  for (const [index, { lineId, lineIds = [] }] of lines.entries()) {
    assertHasLine(order, lineId, `lines.${index}.lineId`)
    for (const id of lineIds) assertHasLine(order, id, `lines.${index}.lineIds`)
  }
  return withRestOfRows(order, lines.some(({ lineId }) => lineId) ? lines : identified(order, lines))
}

function isReworded(line: ProformaLine, { items, language }: StoredOrder): boolean {
  const [first, ...rest] = itemsBilledBy(line, items)
  if (!first) return false
  return (
    cleanLine(line.description) !== cleanLine(billedAs(rowOf([first, ...rest]), translatorFor(language)).description)
  )
}

/** The lines whose words the owner changed on the pro-forma. They may now name a model or an ink that no film follows. */
export function rewordedLineIds(order: StoredOrder): string[] {
  return (termsToBill(order)?.lines ?? [])
    .filter((line) => isReworded(line, order))
    .flatMap((line) => itemsBilledBy(line, order.items).map(({ id }) => id))
}

/** For the PDF alone, since the count follows the boxes. A reworded line may be of another model, and gets none. */
export function withCupCounts(order: StoredOrder, lines: ProformaLine[]): ProformaLine[] {
  return lines.map((line) => {
    const [item] = itemsBilledBy(line, order.items)
    if (item?.kind !== 'cup' || line.boxes === 0 || isReworded(line, order)) return line
    const { units } = describeLine({ ...item, quantity: line.boxes }, item.product, translatorFor(order.language))
    return { ...line, description: `${line.description} · ${units}` }
  })
}

interface RowToMake {
  /** None for a line that the owner wrote. */
  lineIds: string[]
  description: string
  boxes: number
}

/**
 * What is to be made, by the latest pro-forma, since the owner may have changed it. Each row names its artwork.
 * It is put into the workshop's language unless the owner reworded it, whose words may say what is to change.
 */
export function rowsToMake(order: StoredOrder, i18n: I18n): RowToMake[] {
  const { items } = order
  const billed = termsToBill(order)?.lines ?? orderedLines(order)

  // Grouped afresh: the first release billed each line apart, and a design may have changed since.
  function rowsIn(lines: ProformaLine[], ownWords?: string): RowToMake[] {
    const boxes = billedBoxesOf(lines, items)
    const made = items.filter(({ id }) => boxes.has(id)).map((item) => ({ ...item, quantity: boxes.get(item.id) ?? 0 }))
    return rowsOf(made).map((row) => {
      const { description, units, cup } = describeLine(row, row.product, i18n)
      return {
        lineIds: row.lines.map(({ id }) => id),
        description: [ownWords ?? `${description} · ${units}`, cup?.artwork].filter(Boolean).join('\n'),
        boxes: row.quantity,
      }
    })
  }

  const reworded = billed.filter((line) => isReworded(line, order))
  const ordered = [
    ...rowsIn(billed.filter((line) => !reworded.includes(line))),
    ...reworded.flatMap((line) => rowsIn([line], line.description)),
  ]
  const placeOf = ({ lineIds }: RowToMake): number => items.findIndex(({ id }) => id === lineIds[0])
  const written = billed.filter((line) => itemsBilledBy(line, items).length === 0)
  return [
    ...ordered.sort((a, b) => placeOf(a) - placeOf(b)),
    ...written.map(({ description, boxes }) => ({ lineIds: [], description, boxes })),
  ]
}
