import { type Change, DurableFile } from './durable-file.ts'
import type { JsonFile } from './json-file.ts'

interface Entry<Data> {
  file: Promise<DurableFile<Data>>
  users: number
}

/** Many files of one kind, of which only the most recently used stay in memory. */
export class DurableFileCache<Data> {
  readonly #entries = new Map<string, Entry<Data>>()

  constructor(
    private readonly fileNamed: (name: string) => JsonFile<Data>,
    private readonly initial: Data,
    private readonly capacity = 16,
  ) {}

  read(name: string): Promise<Data> {
    return this.#use(name, (file) => file.data)
  }

  update(name: string, change: Change<Data>): Promise<Data> {
    return this.#use(name, (file) => file.update(change))
  }

  async #use<Result>(name: string, work: (file: DurableFile<Data>) => Result | Promise<Result>): Promise<Result> {
    const entry = this.#entries.get(name) ?? { file: DurableFile.open(this.fileNamed(name), this.initial), users: 0 }
    this.#entries.delete(name)
    this.#entries.set(name, entry)
    entry.users++
    try {
      const file = await entry.file.catch((error) => {
        this.#entries.delete(name)
        throw error
      })
      return await work(file)
    } finally {
      entry.users--
      this.#evict()
    }
  }

  /** A file in use stays, so that it never has two writers. */
  #evict(): void {
    for (const [name, { users }] of this.#entries) {
      if (this.#entries.size <= this.capacity) return
      if (users === 0) this.#entries.delete(name)
    }
  }
}
