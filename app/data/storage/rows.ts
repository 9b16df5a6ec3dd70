import type { VisitReport } from '#domain/visits/visit.ts'
import type { Entry } from '../outbox/entry.ts'
import type { EntryQuery } from './entry-queries.ts'

/** Safari cannot always keep a Blob in IndexedDB, so files are kept as bytes. */
export interface StoredBytes {
  bytes: ArrayBuffer
  type: string
}

/** What each table holds. */
export interface Rows {
  /** The cart, drafts, the remembered buyer and other single things, by name. */
  values: unknown
  /** By Idempotency-Key. */
  entries: Entry
  /** By time, then id. */
  visits: VisitReport
  /** Artwork, by SHA-256. */
  files: StoredBytes
  /** What a private link has shown, by its token and a name. */
  cache: { json: unknown } | StoredBytes
}
export type TableName = keyof Rows

export interface Reader {
  get<Name extends TableName>(table: Name, key: string): Promise<Rows[Name] | undefined>
  all<Name extends TableName>(table: Name): Promise<Rows[Name][]>
  /** In ascending order. */
  keys(table: TableName): Promise<string[]>
  entries(query: EntryQuery, spare?: number): Promise<Entry[]>
}

export interface Transaction extends Reader {
  put<Name extends TableName>(table: Name, key: string, row: Rows[Name]): void
  delete(table: TableName, key: string): void
}

/** Rows laid over the database's own. An undefined row is a deleted one. */
export type RowChanges = Record<TableName, Map<string, unknown>>

export function noChanges(): RowChanges {
  return { values: new Map(), entries: new Map(), visits: new Map(), files: new Map(), cache: new Map() }
}

export function changesIn(changes: RowChanges): { table: TableName; key: string; row: unknown }[] {
  return Object.entries(changes).flatMap(([table, rows]) =>
    [...rows].map(([key, row]) => ({ table: table as TableName, key, row })),
  )
}

/** Reads through changes. The database is always asked too, so that a live query keeps watching it. */
export function withChanges(below: Reader, changes: RowChanges): Reader {
  const reader: Reader = {
    get: (table, key) =>
      below.get(table, key).then((row) => (changes[table].has(key) ? (changes[table].get(key) as typeof row) : row)),
    keys: (table) =>
      below.keys(table).then((stored) => {
        const keys = new Set([...stored, ...changes[table].keys()])
        return [...keys].filter((key) => !changes[table].has(key) || changes[table].get(key) !== undefined).sort()
      }),
    entries: (query, spare = 0) =>
      below.entries(query, spare + changes.entries.size).then((stored) => {
        const above = [...changes.entries.values()].filter((row) => row !== undefined) as Entry[]
        const merged = [...stored.filter(({ key }) => !changes.entries.has(key)), ...above]
        return query.narrow(merged, spare)
      }),
    all: (table) =>
      changes[table].size === 0
        ? below.all(table)
        : reader
            .keys(table)
            .then((keys) => Promise.all(keys.map((key) => reader.get(table, key))))
            .then((rows) => rows.filter((row) => row !== undefined)),
  }
  return reader
}
