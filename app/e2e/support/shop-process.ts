import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { type ServerProcess, serveBullcup } from '#api/testing/bullcup-process.ts'
import { type Client, signIn } from '#api/testing/client.ts'

export const OWNER_PASSWORD = 'a sample password for tests'

/** The built server as a process of its own. It keeps its port and its data folder across restarts. */
export class ShopProcess {
  url = ''
  dataDir = ''
  buildDir = resolve('dist')
  env: Record<string, string> = {}
  private server: ServerProcess | undefined
  private owner: Client | undefined

  async start(env: Record<string, string> = {}): Promise<void> {
    this.dataDir ||= await mkdtemp(join(tmpdir(), 'bullcup-'))
    Object.assign(this.env, env)
    const PORT = this.url ? new URL(this.url).port : '0'
    this.server = await serveBullcup({
      // Away from the checkout, so that no .env of a developer's is read.
      cwd: tmpdir(),
      program: [process.execPath, join(this.buildDir, 'server/main.js')],
      env: { PORT, DATA_DIR: this.dataDir, OWNER_PASSWORD, LOG_LEVEL: 'silent', ...this.env },
    })
    this.url = this.server.url
  }

  async stop(): Promise<void> {
    await this.server?.stop()
    this.server = undefined
    this.owner = undefined
  }

  async restart(env?: Record<string, string>): Promise<void> {
    await this.stop()
    await this.start(env)
  }

  /** Calls the API as the signed-in owner, and gives the JSON answer. */
  async asOwner<Answer>(path: string, method = 'GET', body?: unknown): Promise<Answer> {
    // Once for each run of the server, since checking a password is slow on purpose.
    this.owner ??= await signIn(this.url, OWNER_PASSWORD)
    const { owner } = this
    const answer = await (method === 'GET' ? owner.get(path) : owner[method.toLowerCase() as 'post'](path, body))
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`)
    return answer.body
  }

  async orders() {
    return (await this.asOwner<{ items: Record<string, unknown>[] }>('/api/owner/orders?limit=500')).items
  }

  async messages() {
    return (await this.asOwner<{ items: Record<string, unknown>[] }>('/api/owner/messages?limit=500')).items
  }

  async dispose(): Promise<void> {
    await this.stop()
    await rm(this.dataDir, { recursive: true, force: true })
  }
}
