import type { DeviceDisk } from './device-disk.ts'

/** An IndexedDB database as JSON. It is read and written with none of the app's own code. */
export interface Dump {
  name: string
  version: number
  stores: Record<string, [key: string, row: unknown][]>
}

const settled = <Result>(request: IDBRequest<Result>) =>
  new Promise<Result>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

export async function loadDump({ name, version, stores }: Dump, { api }: DeviceDisk): Promise<void> {
  const request = api.indexedDB.open(name, version)
  request.onupgradeneeded = () => {
    for (const [storeName, rows] of Object.entries(stores)) {
      const store = request.result.createObjectStore(storeName)
      for (const [key, row] of rows) {
        const { bytes } = Object(row)
        store.put(bytes ? { ...Object(row), bytes: new Uint8Array(Buffer.from(bytes, 'base64')).buffer } : row, key)
      }
    }
  }
  const database = await settled(request)
  database.close()
}

export async function dumpOf({ api }: DeviceDisk, name = 'bullcup'): Promise<Dump> {
  const database = await settled(api.indexedDB.open(name))
  const stores: Dump['stores'] = {}
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName)
    const [keys, rows] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())])
    stores[storeName] = rows.map((row, index) => [
      String(keys[index]),
      row.bytes ? { ...row, bytes: Buffer.from(row.bytes).toString('base64') } : row,
    ])
  }
  database.close()
  return { name, version: database.version, stores }
}
