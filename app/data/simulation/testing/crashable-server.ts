import { existsSync } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pino } from 'pino'
import { createApp } from '#api/app.ts'
import { readConfig } from '#api/config.ts'
import type { Listener } from '#api/http/listener.ts'
import { createServices } from '#api/services/services.ts'
import { DataFolder } from '#api/store/data-folder.ts'
import { openStores, type Stores } from '#api/store/stores.ts'

/** Breaks the server on purpose, to show that the simulation notices. */
export type Sabotage = (stores: Stores) => void

/** A folder in memory where there is one: a real disk's syncs would take most of the time. */
const SCRATCH = existsSync('/dev/shm') ? '/dev/shm' : tmpdir()
const config = readConfig({ RATE_LIMIT: 'off' })
const log = pino({ level: 'silent' })

/** The real app and store on real files, without the mail queue. It is never shut down, only abandoned. */
export class CrashableServer {
  /** Set when the server has died in the middle of a write. It writes nothing more. */
  isDown = false
  writesToFail = 0
  isCrashingAtNextWrite = false
  #root = ''
  #handle: ReturnType<ReturnType<typeof createApp>['callback']> | undefined

  constructor(private readonly sabotage?: Sabotage) {}

  /** The data as a new server would find it. */
  readDisk(): Promise<Stores> {
    return openStores(this.folder)
  }

  get folder(): DataFolder {
    return new DataFolder(this.#root)
  }

  async restart(): Promise<void> {
    this.#root ||= await mkdtemp(join(SCRATCH, 'bullcup-'))
    const stores = await this.readDisk()
    const handle = createApp(createServices({ config, stores, log, origin: '' }), undefined).callback()
    stores.folder.beforeWrite = () => {
      this.isDown ||= this.isCrashingAtNextWrite
      if (this.isDown || this.#handle !== handle || this.writesToFail-- > 0) throw new Error('The write failed')
    }
    this.sabotage?.(stores)
    this.#handle = handle
    this.isDown = false
    this.heal()
  }

  heal(): void {
    this.writesToFail = 0
    this.isCrashingAtNextWrite = false
  }

  readonly handle: Parameters<Listener['handleWith']>[0] = async (request, response) =>
    this.#handle?.(request, response)

  remove(): Promise<void> {
    this.#handle = undefined
    return rm(this.#root, { recursive: true, force: true, maxRetries: 3 })
  }
}
