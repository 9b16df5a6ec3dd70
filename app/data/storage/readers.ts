import type { Table } from 'dexie'
import type { WithDatabase } from './database.ts'
import type { Reader, RowChanges } from './rows.ts'

export function readerOf(
  run: <Result>(name: string, read: (table: Table) => Promise<Result>, absent: Result, key?: string) => Promise<Result>,
): Reader {
  return {
    get: (name, key) => run(name, (table) => table.get(key), undefined, key),
    all: (name) => run(name, (table) => table.toArray(), []),
    keys: (name) => run(name, (table) => table.toCollection().primaryKeys() as Promise<string[]>, []),
    entries: (query, spare = 0) => run('entries', (table) => query.fetch(table, spare), []),
  }
}

/** For a transaction, in which no row changes: each is fetched once, however often it is asked for. */
export function readingOnce(reader: Reader): Reader {
  const asked = new Map<string, Promise<unknown>>()
  return {
    ...reader,
    get(table, key) {
      const row = asked.get(`${table}/${key}`) ?? reader.get(table, key)
      asked.set(`${table}/${key}`, row)
      return row as never
    },
  }
}

interface ForgivingReader extends Reader {
  isReadable(): boolean
  noteSaved(writes: RowChanges): void
  lastSeen: ReadonlyMap<string, unknown>
}

/** Never fails. What cannot be read is absent, or as it was last seen if it is one of the `values`. */
export function forgivingReader(withDatabase: WithDatabase): ForgivingReader {
  const lastSeen = new Map<string, unknown>()
  let isReadable = true
  const reader = readerOf((name, read, absent, key) => {
    const isValue = name === 'values' && key !== undefined
    return withDatabase((database) => read(database.table(name))).then(
      (result) => {
        isReadable = true
        if (isValue) lastSeen.set(key, result)
        return result
      },
      () => {
        isReadable = false
        return isValue ? (lastSeen.get(key) as typeof absent) : absent
      },
    )
  })
  return {
    ...reader,
    lastSeen,
    isReadable: () => isReadable,
    noteSaved({ values }) {
      for (const [key, row] of values) lastSeen.set(key, row)
    },
  }
}
