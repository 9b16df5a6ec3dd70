import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { PageElement } from './element.ts'
import { patiently, type Session, startSession } from './session.ts'

/** Real WebKit with a profile on disk, at a tablet's size unless it is given another. */
export class WebKit {
  /** The console, and whatever else the browser printed. */
  readonly log: string[] = []
  private folder = ''
  private session: Session | undefined

  constructor(
    private readonly baseUrl: string,
    private readonly size = { width: 820, height: 1180 },
  ) {}

  private get downloads(): string {
    return join(this.folder, 'downloads')
  }

  async start(): Promise<void> {
    this.folder ||= await mkdtemp(join(tmpdir(), 'bullcup-webkit-'))
    await mkdir(this.downloads, { recursive: true })
    const launch = { profile: this.folder, downloads: this.downloads, ...this.size }
    this.session = await startSession(launch, (line) => this.log.push(line))
  }

  /** Closes the browser. Starting it again finds all that it stored. */
  async quit(): Promise<void> {
    const { session } = this
    this.session = undefined
    await session?.end()
  }

  async dispose(): Promise<void> {
    await this.quit()
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 })
  }

  send<Value>(path: string, body?: object): Promise<Value> {
    if (!this.session) throw new Error('The browser is not running')
    return this.session.send(path, body)
  }

  async goto(path: string): Promise<void> {
    await this.send('/url', { url: new URL(path, this.baseUrl).href })
  }

  async reload(): Promise<void> {
    await this.send('/refresh', {})
  }

  async goBack(): Promise<void> {
    await this.send('/back', {})
  }

  /** Runs a function in the page. It sees nothing of the test but its arguments. */
  evaluate<Args extends unknown[], Value>(run: (...args: Args) => Value, ...args: Args): Promise<Awaited<Value>> {
    return this.send('/execute/sync', { script: `return (${run})(...arguments)`, args })
  }

  find(css: string, text?: string): PageElement {
    return new PageElement(this, [{ css, text }])
  }

  button(text: string): PageElement {
    return this.find('button', text)
  }

  /** Puts a file where the browser can pick it, and gives its path. */
  async offerFile(name: string, content: Buffer): Promise<string> {
    const path = join(this.folder, name)
    await writeFile(path, content)
    return path
  }

  /** The file that an action has the browser save. */
  async download(action: () => Promise<void>): Promise<{ name: string; content: Buffer }> {
    await rm(this.downloads, { recursive: true })
    await mkdir(this.downloads)
    await action()
    return patiently(async () => {
      // WebKit keeps a second file beside one that is unfinished.
      const names = await readdir(this.downloads)
      expect(names).toEqual([expect.not.stringMatching(/\.wkdownload$/)])
      const content = await readFile(join(this.downloads, names[0]))
      expect(content.length).toBeGreaterThan(0)
      return { name: names[0], content }
    })
  }

  async screenshot(path: string): Promise<void> {
    // Otherwise the picture may be of an earlier frame.
    await this.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
    await writeFile(path, await this.send<string>('/screenshot'), 'base64')
  }
}
