import type { I18n } from '@lingui/core'
import type { ProformaLine } from '../billing/proforma.ts'
import type { Line, Sale } from '../order/line.ts'
import { rowsOf } from '../order/rows.ts'
import { describeLine } from './describe-line.ts'

/** A line or a row as a pro-forma bills it. */
export function billedAs(line: Line & Sale, i18n: I18n): ProformaLine {
  return {
    description: describeLine(line, line.product, i18n).description,
    boxes: line.quantity,
    amountCents: line.listCents ?? line.totalCents,
    discounted: line.listCents === undefined,
  }
}

/** One line of a pro-forma for each row, naming the order's lines that it bills. */
export function billedRowsOf(lines: (Line & Sale & { id: string })[], i18n: I18n): ProformaLine[] {
  return rowsOf(lines).map((row) => ({
    lineId: row.id,
    ...(row.lines.length > 1 && { lineIds: row.lines.map(({ id }) => id) }),
    ...billedAs(row, i18n),
  }))
}
