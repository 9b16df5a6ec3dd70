import { existsSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { text, whole } from '#domain/plain.ts'
import { notFound } from '../errors.ts'
import type { DataFolder } from './data-folder.ts'
import type { Change } from './durable-file.ts'
import { DurableFileCache } from './durable-file-cache.ts'
import { type Format, listOf, parseStored } from './format.ts'
import { damagedFile, JsonFile } from './json-file.ts'
import { type Indexed, RecordIndex } from './record-index.ts'

const RECORDS_PER_SHARD = 50
const SHARD_FILE = /^\d{6}\.json$/

export const storedRecordSchema = v.object({
  id: text,
  /** Rises with each record added. */
  sequence: whole,
})
export type StoredRecord = v.InferOutput<typeof storedRecordSchema>

export interface CollectionShape<Item, Summary, Lookup> {
  /** The subfolder. */
  name: string
  /** Of one record. */
  format: Format<Item>
  summarise(item: Item): Summary
  /** The summary's unique fields, by which a record is found. */
  lookups: Lookup[]
}

/** Records in small numbered files, so that a write costs the same however many there are. */
export class Collection<Item extends StoredRecord, Summary extends object, Lookup extends keyof Summary = never> {
  readonly index: RecordIndex<Summary, Lookup>
  readonly #shards: DurableFileCache<Item[]>
  readonly #fileNamed: (name: string) => JsonFile<Item[]>
  #tail = { shard: 1, promised: 0, isOnDisk: false }
  readonly #unsealed: string[] = []
  #lastSequence = 0
  #adding = 0

  constructor(
    private readonly folder: DataFolder,
    private readonly shape: CollectionShape<Item, Summary, Lookup>,
  ) {
    this.index = new RecordIndex(shape.lookups)
    this.#fileNamed = (name) => new JsonFile(folder, name, listOf(shape.format))
    this.#shards = new DurableFileCache(this.#fileNamed, [])
  }

  /** Reads every file once, to build the index. Only one that is old, or changed by another hand, is checked in full. */
  async open(): Promise<this> {
    const count = (await this.folder.list(this.shape.name)).filter((name) => SHARD_FILE.test(name)).length
    for (let shard = 1; shard <= count; shard++) {
      const file = this.#fileNamed(this.#fileOf(shard))
      const path = this.folder.pathOf(file.name)
      // Nothing is served yet, so nothing waits while this blocks.
      const sealed = existsSync(path) ? file.parseIfSealed(readFileSync(path)) : null
      const items = sealed ?? (await file.read())
      if (!items) throw damagedFile(path, 'it is missing, though later files exist')
      if (!sealed) this.#unsealed.push(file.name)
      for (const item of items) this.#remember(item, shard)
      this.#tail = { shard, promised: items.length, isOnDisk: true }
    }
    return this
  }

  /** Writes the files that had to be upgraded or checked again, so that the next start need do neither. */
  async seal(signal: AbortSignal): Promise<void> {
    for (const name of this.#unsealed.splice(0)) {
      if (!signal.aborted) await this.#shards.update(name, (items) => [...items])
    }
  }

  async find(field: Lookup | 'id', value: string): Promise<Item | undefined> {
    const summary = this.index.find(field, value)
    return summary && this.#pick(await this.#shards.read(this.#fileOf(summary.shard)), summary)
  }

  /** Refuses with 404 where there is none. */
  async get(id: string): Promise<Item> {
    const summary = this.#summaryOf(id)
    return this.#pick(await this.#shards.read(this.#fileOf(summary.shard)), summary)
  }

  async add(make: (sequence: number) => Item): Promise<Item> {
    // With nothing under way, the numbers of failed writes are free again.
    if (this.#adding === 0) this.#lastSequence = this.index.all.at(-1)?.sequence ?? 0
    const item = this.#checked(make(++this.#lastSequence))
    // A shard is begun only after the one before it exists, so a gap in the files always means a loss.
    if (this.#tail.promised >= RECORDS_PER_SHARD && this.#tail.isOnDisk) {
      this.#tail = { shard: this.#tail.shard + 1, promised: 0, isOnDisk: false }
    }
    const tail = this.#tail
    tail.promised++
    this.#adding++
    try {
      await this.#shards.update(this.#fileOf(tail.shard), (items) => [...items, item])
      tail.isOnDisk = true
      this.#remember(item, tail.shard)
      return item
    } catch (error) {
      tail.promised--
      throw error
    } finally {
      this.#adding--
    }
  }

  /** Atomic: the change sees the newest record, and nothing comes between it and the write. */
  async update(id: string, change: Change<Item>): Promise<Item> {
    const summary = this.#summaryOf(id)
    const items = await this.#shards.update(this.#fileOf(summary.shard), (items) => {
      const item = this.#pick(items, summary)
      const changed = change(item)
      return changed === item ? items : items.with(items.indexOf(item), this.#checked(changed))
    })
    const item = this.#pick(items, summary)
    this.#remember(item, summary.shard)
    return item
  }

  /** Like `update` for every record, with one write for each file. */
  async updateEach(change: Change<Item>): Promise<void> {
    for (let shard = 1; shard <= this.#tail.shard; shard++) {
      const changed: Item[] = []
      await this.#shards.update(this.#fileOf(shard), (items) => {
        const next = items.map(change)
        changed.push(...next.filter((item, at) => item !== items[at]).map((item) => this.#checked(item)))
        return changed.length > 0 ? next : items
      })
      for (const item of changed) this.#remember(item, shard)
    }
  }

  /** A record that could not be read again would stop the next start, so it is not written. */
  #checked(item: Item): Item {
    parseStored(this.shape.format.schema, item)
    return item
  }

  #summaryOf(id: string): Indexed<Summary> {
    const summary = this.index.find('id', id)
    if (!summary) throw notFound(`record among the ${this.shape.name}`)
    return summary
  }

  #pick(items: Item[], { id, shard }: Indexed<Summary>): Item {
    const item = items.find((item) => item.id === id)
    if (!item) throw damagedFile(this.folder.pathOf(this.#fileOf(shard)), `${id} has gone from it`)
    return item
  }

  #remember(item: Item, shard: number): void {
    // A copy: V8 keeps an object that has had this many fields assigned as a hash table, at twice the memory.
    this.index.put({ id: item.id, sequence: item.sequence, shard, ...this.shape.summarise(item) })
  }

  #fileOf(shard: number): string {
    return `${this.shape.name}/${String(shard).padStart(6, '0')}.json`
  }
}
