import type { Visit, VisitPage } from '#domain/visits/statistics.ts'
import type { VisitQuery } from '#domain/visits/visit.ts'
import type { FileEntry } from './file-index.ts'

type Position = Pick<Visit, 'timestamp' | 'id'>

const descending = (a: string, b: string): number => Number(a < b) - Number(a > b)
const newestFirst = (a: Position, b: Position): number => descending(a.timestamp, b.timestamp) || descending(a.id, b.id)

/** A cursor is the last visit's timestamp and id, so visits that arrive meanwhile shift no page. */
const cursorAt = ({ timestamp, id }: Position): string => timestamp + Buffer.from(id).toString('base64url')

function positionOf(cursor: string): Position {
  const end = cursor.indexOf('Z') + 1
  return { timestamp: cursor.slice(0, end), id: Buffer.from(cursor.slice(end), 'base64url').toString() }
}

/** Reads only the files that can hold a visit of this page, however deep it lies. */
export async function readPage(
  files: FileEntry[],
  { limit, cursor }: VisitQuery,
  read: (file: FileEntry) => Promise<Visit[]>,
): Promise<VisitPage> {
  const after = cursor && positionOf(cursor)
  const candidates = files.filter(({ oldest }) => !after || oldest <= after.timestamp)
  // One more than a page tells whether another follows.
  let found: Visit[] = []
  for (const file of candidates.sort((a, b) => descending(a.newest, b.newest))) {
    if (file.newest < (found[limit]?.timestamp ?? '')) break
    const visits = (await read(file)).filter((visit) => !after || newestFirst(after, visit) < 0)
    found = [...found, ...visits].sort(newestFirst).slice(0, limit + 1)
  }
  const last = found.length > limit ? found[limit - 1] : undefined
  return {
    visits: found.slice(0, limit),
    total: files.reduce((sum, { count }) => sum + count, 0),
    next: last ? cursorAt(last) : null,
  }
}
