import { type DayRange, isWithin, type Visit } from '#domain/visits/statistics.ts'

export const FOLDER = 'visits'
const FILE_NAME = /^(\d{4}-\d\d-\d\d)-(\d+)\.json$/
const VISITS_PER_FILE = 500

/** What stays in memory of one file. */
export interface FileEntry {
  name: string
  day: string
  number: number
  /** The places given out, some of them to visits that are not on disk yet. */
  taken: number
  /** The visits on disk, and the timestamps between which they lie. */
  count: number
  oldest: string
  newest: string
}

/** Which file holds the visits of which day and time. */
export class FileIndex {
  readonly #all: FileEntry[] = []
  readonly #lastOfDay = new Map<string, FileEntry>()

  /** Enters a file that was found in the folder, if it is one of ours. It counts as full: a start begins new files. */
  found(fileName: string): FileEntry | undefined {
    const [, day, number] = FILE_NAME.exec(fileName) ?? []
    return day ? this.#enter(`${FOLDER}/${fileName}`, day, Number(number), VISITS_PER_FILE) : undefined
  }

  /** The file to which one more visit of this day goes. */
  reserve(day: string): FileEntry {
    let entry = this.#lastOfDay.get(day)
    if (!entry || entry.taken >= VISITS_PER_FILE) {
      const number = (entry?.number ?? 0) + 1
      entry = this.#enter(`${FOLDER}/${day}-${number}.json`, day, number, 0)
    }
    entry.taken += 1
    return entry
  }

  note(entry: FileEntry, { timestamp }: Visit): void {
    entry.count += 1
    if (entry.count === 1 || timestamp < entry.oldest) entry.oldest = timestamp
    if (timestamp > entry.newest) entry.newest = timestamp
  }

  /** No more visits go to this file. */
  close(entry: FileEntry): void {
    entry.taken = VISITS_PER_FILE
  }

  /** The files that still hold single visits of these days. */
  withDetail(range: DayRange): FileEntry[] {
    return this.#all.filter(({ day, count }) => count > 0 && isWithin(range, day))
  }

  #enter(name: string, day: string, number: number, taken: number): FileEntry {
    const entry = { name, day, number, taken, count: 0, oldest: '', newest: '' }
    this.#all.push(entry)
    if (number > (this.#lastOfDay.get(day)?.number ?? 0)) this.#lastOfDay.set(day, entry)
    return entry
  }
}
