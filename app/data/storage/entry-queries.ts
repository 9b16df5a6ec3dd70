import type { Table } from 'dexie'
import type { Entry } from '../outbox/entry.ts'

/** Entries found through an index, so that those which are merely kept cost nothing. */
export interface EntryQuery {
  /** `spare` more are read where there is a limit, since memory may hide that many. */
  fetch(table: Table<Entry>, spare: number): Promise<Entry[]>
  /** The same choice among entries in memory. */
  narrow(entries: Entry[], spare: number): Entry[]
}

const INDEXED = {
  state: (entry: Entry) => entry.state,
  token: (entry: Entry) => entry.token,
  uploading: (entry: Entry) => entry.uploading,
  'receipt.id': (entry: Entry) => (entry.kind === 'order' ? entry.receipt?.id : undefined),
}

export const ENTRY_INDEXES = [...Object.keys(INDEXED), 'epoch', 'createdAt']

export const having = (index: keyof typeof INDEXED, value: string): EntryQuery => ({
  fetch: (table) => table.where(index).equals(value).toArray(),
  narrow: (entries) => entries.filter((entry) => INDEXED[index](entry) === value),
})

export const answeredOutside = (epoch: string): EntryQuery => ({
  // Dexie's `notEqual` steps through every equal row.
  fetch: (table) =>
    Promise.all([table.where('epoch').below(epoch).toArray(), table.where('epoch').above(epoch).toArray()]).then(
      (sides) => sides.flat(),
    ),
  narrow: (entries) => entries.filter((entry) => entry.epoch !== undefined && entry.epoch !== epoch),
})

export const newest = (count: number, isWanted: (entry: Entry) => boolean): EntryQuery => ({
  fetch: (table, spare) =>
    table
      .orderBy('createdAt')
      .reverse()
      .filter(isWanted)
      .limit(count + spare)
      .toArray(),
  narrow: (entries, spare) =>
    entries
      .filter(isWanted)
      .sort((a, b) => b.createdAt - a.createdAt)
      .slice(0, count + spare),
})
