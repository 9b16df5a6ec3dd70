import { addDays, shopDay } from '#domain/days.ts'
import type { Visit, VisitPage } from '#domain/visits/statistics.ts'
import type { VisitQuery } from '#domain/visits/visit.ts'
import type { DataFolder } from '../data-folder.ts'
import { DurableFileCache } from '../durable-file-cache.ts'
import { JsonFile } from '../json-file.ts'
import { type FileEntry, FileIndex, FOLDER } from './file-index.ts'
import { IdSet } from './id-set.ts'
import { RunningTotals } from './running-totals.ts'
import { totalsOf, VISIT_FILE_FORMAT, type VisitFile, visitsOf, withoutDetail } from './visit-file.ts'
import { readPage } from './visit-page.ts'

/** Visits in small files by day. Totals and ids are worked out from them at the start, so they cannot disagree. */
export class VisitStore {
  readonly totals = new RunningTotals()
  readonly #index = new FileIndex()
  readonly #ids = new IdSet()
  readonly #writing = new Map<string, Promise<unknown>>()
  readonly #files: DurableFileCache<VisitFile>

  constructor(private readonly folder: DataFolder) {
    this.#files = new DurableFileCache((name) => this.#fileNamed(name), [])
  }

  async open(): Promise<this> {
    for (const name of await this.folder.list(FOLDER)) {
      const entry = this.#index.found(name)
      if (entry) this.#remember(entry, (await this.#fileNamed(entry.name).read()) ?? [])
    }
    return this
  }

  /** Resolves once the visit is on disk, to false if it was there already. */
  async add(visit: Visit): Promise<boolean> {
    const sameId = this.#writing.get(visit.id)
    if (sameId || this.#ids.has(visit.id)) return Promise.resolve(sameId).then(() => false)

    const entry = this.#index.reserve(shopDay(new Date(visit.timestamp)))
    const writing = this.#files.update(entry.name, (file) => [...visitsOf(file), visit])
    this.#writing.set(visit.id, writing)
    try {
      await writing
      this.#remember(entry, [visit])
      return true
    } finally {
      this.#writing.delete(visit.id)
    }
  }

  page(query: VisitQuery): Promise<VisitPage> {
    return readPage(this.#index.withDetail(query), query, ({ name }) => this.#files.read(name).then(visitsOf))
  }

  /** Keeps only the totals of the days before this one. */
  async dropDetailBefore(day: string): Promise<void> {
    for (const entry of this.#index.withDetail({ to: addDays(day, -1) })) {
      this.#index.close(entry)
      await this.#files.update(entry.name, withoutDetail)
      entry.count = 0
    }
  }

  #fileNamed(name: string): JsonFile<VisitFile> {
    return new JsonFile(this.folder, name, VISIT_FILE_FORMAT)
  }

  #remember(entry: FileEntry, file: VisitFile): void {
    this.totals.add(entry.day, totalsOf(file))
    for (const visit of visitsOf(file)) {
      this.#ids.add(visit.id)
      this.#index.note(entry, visit)
    }
  }
}
