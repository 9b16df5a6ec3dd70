import { ownerRequest } from '../session/owner-session.ts'
import { withQuery } from '../session/use-owner-data.ts'

/** The file would pass its limit. It is refused whole, and never cut. */
export class TooManyRows extends Error {
  constructor(
    readonly rows: number,
    readonly most: number,
  ) {
    super(`${rows} rows are more than the ${most} that one workbook takes`)
  }
}

export interface Job {
  signal: AbortSignal
  onProgress(fetched: number, total: number): void
}

interface Listing<Page, Row> {
  path: string
  query: Record<string, string | number | undefined>
  rowsOf(page: Page): Row[]
  most: number
}

/** Follows a list's cursor to its end. */
export async function fetchAll<Page extends { total: number; next: string | null }, Row>(
  { path, query, rowsOf, most }: Listing<Page, Row>,
  { signal, onProgress }: Job,
): Promise<Row[]> {
  const rows: Row[] = []
  let cursor: string | null = null
  do {
    const page: Page = await ownerRequest<Page>(withQuery(path, { ...query, cursor }), { signal, timeoutMs: 120_000 })
    if (page.total > most) throw new TooManyRows(page.total, most)
    rows.push(...rowsOf(page))
    onProgress(rows.length, page.total)
    cursor = page.next
  } while (cursor)
  return rows
}
