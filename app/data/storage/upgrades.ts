import { NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import { FORMAT_1_PRODUCTS } from '#domain/order/format-1-products.ts'
import type { TableName } from './rows.ts'

interface RowUpgrade {
  table: TableName
  /** Left out, it is for every row of the table. */
  keys?: RegExp
  /** Leaves a row alone unless it has the old form. */
  upgrade(row: never): unknown
}

interface Format1Page {
  json: { lines?: { productId: number; cupColor: string }[]; quotedLines: object[] }
}

/** The lines of a kept private page get their id, their kind and their product's facts. */
function identifyLines(row: Format1Page): unknown {
  const { json } = row
  if (!json.lines || json.lines.some((line) => 'id' in line)) return row
  const lines = json.lines.map((line, index) => ({
    id: String(index + 1),
    kind: line.cupColor === NOT_APPLICABLE ? 'plain' : 'cup',
    product: FORMAT_1_PRODUCTS[line.productId],
    ...line,
  }))
  const quotedLines = json.quotedLines.map((line, index) => ({ id: String(index + 1), ...line }))
  return { json: { ...json, lines, quotedLines } }
}

/** Oldest first. They run at each read, not once: a tab of an older release may write its rows at any time. */
const UPGRADES: RowUpgrade[] = [{ table: 'cache', keys: /\/order$/, upgrade: identifyLines }]

/** A row as this release has it. */
export function upgradeRow<Row>(table: TableName, row: Row, key = ''): Row {
  const steps = UPGRADES.filter((step) => step.table === table && (step.keys?.test(key) ?? true))
  return steps.reduce((older, { upgrade }) => upgrade(older as never) as Row, row)
}
