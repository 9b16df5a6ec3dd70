import { Low } from 'lowdb'
import type { JsonFile } from './json-file.ts'

/** Returns the new value and leaves the old one as it is. It may throw to refuse. */
export type Change<Data> = (current: Data) => Data

interface Waiting<Data> {
  change: Change<Data>
  resolve(data: Data): void
  reject(error: unknown): void
}

/** One JSON file. Changes that arrive together share a write, and no reader sees one before it is durable. */
export class DurableFile<Data> {
  readonly #db: Low<Data>
  #durable: Data
  #waiting: Waiting<Data>[] = []
  #isWriting = false

  private constructor(db: Low<Data>) {
    this.#db = db
    this.#durable = db.data
  }

  /** A file that does not exist yet reads as `initial`, and is made by the first change. */
  static async open<Data>(file: JsonFile<Data>, initial: Data): Promise<DurableFile<Data>> {
    const db = new Low(file, initial)
    await db.read()
    return new DurableFile(db)
  }

  /** The same object until the next change. */
  get data(): Data {
    return this.#durable
  }

  /** Resolves with what the change returned, once that is on disk. */
  update(change: Change<Data>): Promise<Data> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ change, resolve, reject })
      if (this.#isWriting) return
      this.#isWriting = true
      setImmediate(() => this.#writeWaiting())
    })
  }

  async #writeWaiting(): Promise<void> {
    while (this.#waiting.length > 0) await this.#commit(this.#waiting.splice(0))
    this.#isWriting = false
  }

  async #commit(batch: Waiting<Data>[]): Promise<void> {
    const answers = batch.map(({ change, resolve, reject }) => {
      try {
        const changed = change(this.#db.data)
        this.#db.data = changed
        return () => resolve(changed)
      } catch (refusal) {
        return () => reject(refusal)
      }
    })
    try {
      if (this.#db.data !== this.#durable) await this.#db.write()
      this.#durable = this.#db.data
      for (const answer of answers) answer()
    } catch (error) {
      await this.#undo()
      for (const { reject } of batch) reject(error)
    }
  }

  /** A write can fail after its file is in place, when the folder is synced. Then the file is put back too. */
  async #undo(): Promise<void> {
    const failed = JSON.stringify(this.#db.data)
    this.#db.data = this.#durable
    const onDisk = await this.#db.adapter.read().catch(() => null)
    if (JSON.stringify(onDisk) === failed) await this.#db.write().catch(() => {})
  }
}
