import { ApiError } from '../errors.ts'

/** Every file that belongs to an order or a message is written through this, so that none lands behind an erasure. */
export class ErasureGuard {
  /** A request that read its record before the erasure may come to write long after it. */
  readonly #erased = new Set<string>()
  readonly #writes = new Set<{ id: string; done: Promise<unknown> }>()

  async write(id: string, writeFile: () => Promise<void>): Promise<void> {
    if (this.#erased.has(id)) throw new ApiError(409, 'erased', 'This record’s personal data has been erased.')
    const write = { id, done: writeFile() }
    this.#writes.add(write)
    await write.done.finally(() => this.#writes.delete(write))
  }

  /** Refuses new writes, waits for those under way, and then erases. If that fails, the record takes files again. */
  async erase(id: string, eraseRecord: () => Promise<unknown>): Promise<void> {
    this.#erased.add(id)
    await Promise.allSettled([...this.#writes].filter((write) => write.id === id).map(({ done }) => done))
    try {
      await eraseRecord()
    } catch (error) {
      this.#erased.delete(id)
      throw error
    }
  }
}
