import { DataError } from '../data-error.ts'
import { createSignal, type Signal } from '../signal.ts'
import { connect, type IndexedDbApi, SCHEMA } from './database.ts'
import { type Merges, merging } from './merging.ts'
import { forgivingReader, readerOf, readingOnce } from './readers.ts'
import {
  changesIn,
  noChanges,
  type Reader,
  type RowChanges,
  type TableName,
  type Transaction,
  withChanges,
} from './rows.ts'

/** It may run more than once, and must await nothing but its transaction. */
type Work<Result> = (transaction: Transaction) => Promise<Result> | Result

/**
 * IndexedDB, and over it in memory whatever IndexedDB would not take.
 * What cannot be read counts as absent, except that a value stays as it was last seen, so a cart can still be ordered.
 */
export interface Store extends Reader {
  /** Commits all of the work to the device, or none of it and throws a storage error. */
  save<Result>(work: Work<Result>): Promise<Result>
  /** Like `save`, but what cannot be saved lasts as long as the page does. */
  saveOrHold<Result>(work: Work<Result>): Promise<Result>
  /** Like `saveOrHold`, for work on `values` that a later one of the same subject replaces. If that comes first, this is left out. */
  saveLatest(subject: string, work: Work<void>): Promise<void>
  /** One of the `values` as this tab last read or saved it, if it has and memory holds no other. */
  peek(name: string): { value: unknown } | undefined
  /** False if the last read failed, so that what seems absent may be there. */
  isReadable(): boolean
  unsavedChanges: Signal
}

/** Runs work and collects its writes, without making them. */
async function rehearse<Result>(work: Work<Result>, reader: Reader): Promise<{ result: Result; writes: RowChanges }> {
  const writes = noChanges()
  const result = await work({
    ...withChanges(reader, writes),
    put: (table, key, row) => void writes[table].set(key, row),
    delete: (table, key) => void writes[table].set(key, undefined),
  })
  return { result, writes }
}

export const isStorageError = (error: unknown): error is DataError =>
  error instanceof DataError && error.code.startsWith('storage_')

export function createStore(api: IndexedDbApi | undefined, merges: Merges): Store {
  const withDatabase = connect(catchUp, api)
  const unsaved = noChanges()
  const unsavedChanges = createSignal()
  const stored = forgivingReader(withDatabase)
  const memory = merging(unsaved, merges)
  const reader = memory.over(stored)

  async function save<Result>(work: Work<Result>, tables = Object.keys(SCHEMA)): Promise<Result> {
    const { result, writes } = await withDatabase((database) =>
      database.transaction('rw', tables, async (transaction) => {
        const inside = readingOnce(readerOf((name, read) => read(transaction.table(name))))
        const rehearsal = await rehearse(work, memory.over(inside))
        await Promise.all(
          changesIn(rehearsal.writes).map(({ table, key, row }) =>
            row === undefined ? transaction.table(table).delete(key) : transaction.table(table).put(row, key),
          ),
        )
        return rehearsal
      }),
    )
    stored.noteSaved(writes)
    const nowSaved = changesIn(writes).filter(({ table, key }) => unsaved[table].delete(key))
    if (nowSaved.length > 0) unsavedChanges.notify()
    return result
  }

  /** A full disk still takes deletions, so a reload does not bring back an ordered cart or a forgotten buyer. */
  async function deleteStored(rows: { table: TableName; key: string }[]): Promise<void> {
    await Promise.allSettled(
      rows.map(({ table, key }) => withDatabase((database) => database.table(table).delete(key))),
    )
  }

  async function saveOrHold<Result>(work: Work<Result>, tables?: TableName[]): Promise<Result> {
    try {
      return await save(work, tables)
    } catch (error) {
      if (!isStorageError(error)) throw error
      const { result, writes } = await rehearse(work, reader)
      await memory.noteSeen(stored, writes)
      const changes = changesIn(writes)
      for (const { table, key, row } of changes) unsaved[table].set(key, row)
      if (changes.length > 0) unsavedChanges.notify()
      if (error.code === 'storage_full') await deleteStored(changes.filter(({ row }) => row === undefined))
      return result
    }
  }

  // Memory has no transactions, so writers take turns.
  let lastTurn: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
    const turn = lastTurn.then(write)
    lastTurn = turn.catch(() => undefined)
    return turn
  }

  const latest = new Map<string, Work<void>>()
  function saveLatest(subject: string, work: Work<void>): Promise<void> {
    latest.set(subject, work)
    return inTurn(async () => {
      if (latest.get(subject) !== work) return
      latest.delete(subject)
      await saveOrHold(work, ['values'])
    })
  }

  /** Once a stalled database answers, it gets what memory took meanwhile, or an ordered cart would come back. */
  function catchUp(): void {
    const saveUnsaved: Work<void> = async (transaction) => {
      for (const { table, key } of changesIn(unsaved)) {
        transaction.put(table, key, (await transaction.get(table, key)) as never)
      }
    }
    inTurn(() => save(saveUnsaved)).catch(() => undefined)
    unsavedChanges.notify()
  }

  return {
    ...reader,
    save: (work) => inTurn(() => save(work)),
    saveOrHold: (work) => inTurn(() => saveOrHold(work)),
    saveLatest,
    peek: (name) =>
      stored.lastSeen.has(name) && !unsaved.values.has(name) ? { value: stored.lastSeen.get(name) } : undefined,
    isReadable: stored.isReadable,
    unsavedChanges,
  }
}
