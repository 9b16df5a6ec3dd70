/** A moment is an ISO time, and a day is YYYY-MM-DD. Both become real date cells. */
export type CellKind = 'text' | 'number' | 'euros' | 'rate' | 'moment' | 'day'
export type CellValue = string | number | null

interface Heading {
  label: string
  kind: CellKind
  /** In characters. */
  width: number
}

/** Plain data, so that it can be posted to the worker. */
export interface Sheet {
  name: string
  headings: Heading[]
  rows: CellValue[][]
}

export type Column<Row> = [label: string, kind: CellKind, width: number, read: (row: Row) => CellValue]

export function sheetOf<Row>(name: string, columns: Column<Row>[], rows: Row[]): Sheet {
  return {
    name,
    headings: columns.map(([label, kind, width]) => ({ label, kind, width })),
    rows: rows.map((row) => columns.map(([, , , read]) => read(row))),
  }
}
