import { Dexie } from 'dexie'
import { DataError } from '../data-error.ts'

export interface IndexedDbApi {
  indexedDB: IDBFactory
  IDBKeyRange: typeof IDBKeyRange
}

const NAME = 'bullcup'

/** A change that only adds is 1.1, 1.2…, which a tab on the old version can still open. It refuses format 2. */
const FORMAT = 1
const NATIVE_VERSIONS_PER_FORMAT = 10

/** No table has an index, and keys are kept apart from the rows. */
export const SCHEMA = { values: '', entries: '', visits: '', files: '', cache: '' }

/** Some browsers never answer a request to open, and checkout must not wait for them. */
const OPEN_TIMEOUT_MS = 10_000

// Where IndexedDB is missing altogether, Dexie runs no live query, not even one that memory can answer.
Dexie.dependencies.indexedDB ??= {
  open(): never {
    throw new DataError('storage_unavailable')
  },
} as unknown as IDBFactory

/** The format on the device, or 0. Dexie would patch a newer database to fit, so it must not be the first to look. */
function storedFormat(factory: IDBFactory): Promise<number> {
  return new Promise<number>((resolve, reject) => {
    const request = factory.open(NAME)
    request.onupgradeneeded = () => {
      request.transaction?.abort()
      resolve(0)
    }
    request.onsuccess = () => {
      request.result.close()
      resolve(Math.floor(request.result.version / NATIVE_VERSIONS_PER_FORMAT))
    }
    request.onerror = (event) => {
      event.preventDefault()
      reject(request.error)
    }
  })
}

async function open(api: IndexedDbApi): Promise<Dexie> {
  if ((await storedFormat(api.indexedDB)) > FORMAT) throw new DataError('storage_newer')
  // Dexie's cache shows a write before it is committed, which would say "saved" too soon.
  const database = new Dexie(NAME, {
    ...api,
    autoOpen: false,
    cache: 'disabled',
    chromeTransactionDurability: 'strict',
  })
  database.version(FORMAT).stores(SCHEMA)
  return database.open()
}

function openInTime(api: IndexedDbApi): Promise<Dexie> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DataError('storage_unavailable')), OPEN_TIMEOUT_MS)
    open(api)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}

function isQuotaError(error: unknown): boolean {
  const { name, inner } = Object(error) as { name?: string; inner?: unknown }
  return name === 'QuotaExceededError' || (inner !== undefined && isQuotaError(inner))
}

function explain(error: unknown): DataError {
  if (error instanceof DataError) return error
  return new DataError(isQuotaError(error) ? 'storage_full' : 'storage_unavailable', { cause: error })
}

/** Runs work on the database. If the connection was lost, as on iOS in the background, it runs again on a new one. */
export type WithDatabase = <Result>(work: (database: Dexie) => Promise<Result>) => Promise<Result>

export function connect(api = Dexie.dependencies as IndexedDbApi): WithDatabase {
  let connection: Promise<Dexie> | undefined

  // Dexie's own promises carry a live query's subscription across the wait.
  function attempt<Result>(work: (database: Dexie) => Promise<Result>, triesLeft: number): Promise<Result> {
    connection ??= Dexie.ignoreTransaction(() => openInTime(api))
    const used = connection
    return Dexie.Promise.resolve(used)
      .then(work)
      .catch((error: unknown) => {
        if (error instanceof DataError || isQuotaError(error) || triesLeft === 0) throw explain(error)
        if (connection === used) connection = undefined
        used.then((database) => database.close(), explain)
        return attempt(work, triesLeft - 1)
      })
  }

  return (work) => attempt(work, 1)
}
