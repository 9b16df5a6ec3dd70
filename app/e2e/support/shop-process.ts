import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export const OWNER_PASSWORD = 'a sample password for tests'

/** The built server as a process of its own. It keeps its port and its data folder across restarts. */
export class ShopProcess {
  url = ''
  dataDir = ''
  buildDir = resolve('dist')
  env: Record<string, string> = {}
  private child: ChildProcess | undefined

  async start(env: Record<string, string> = {}): Promise<void> {
    this.dataDir ||= await mkdtemp(join(tmpdir(), 'bullcup-'))
    Object.assign(this.env, env)
    const PORT = this.url ? new URL(this.url).port : '0'
    const child = spawn(process.execPath, [join(this.buildDir, 'server/main.js')], {
      // Away from the checkout, so that no .env of a developer's is read.
      cwd: tmpdir(),
      env: { PORT, DATA_DIR: this.dataDir, OWNER_PASSWORD, LOG_LEVEL: 'silent', ...this.env },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    this.child = child
    this.url = await new Promise((listening, failed) => {
      child.once('exit', (code) => failed(new Error(`The server exited with ${code}`)))
      child.stdout.on('data', (printed) => {
        const address = /serving at (http\S+)/.exec(String(printed))?.[1]
        if (address) listening(address)
      })
    })
  }

  async stop(): Promise<void> {
    const { child } = this
    if (!child || child.exitCode !== null || child.signalCode !== null) return
    child.kill()
    await once(child, 'exit')
  }

  async restart(env?: Record<string, string>): Promise<void> {
    await this.stop()
    await this.start(env)
  }

  /** Calls the API as the signed-in owner, and gives the JSON answer. */
  async asOwner<Answer>(path: string, method = 'GET', body?: unknown): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json' }
    const signIn = { method: 'POST', headers, body: JSON.stringify({ password: OWNER_PASSWORD }) }
    const cookie = (await fetch(`${this.url}/api/owner/session`, signIn)).headers.getSetCookie()[0]?.split(';')[0] ?? ''
    const answer = await fetch(this.url + path, { method, headers: { ...headers, cookie }, body: JSON.stringify(body) })
    if (!answer.ok) throw new Error(`${method} ${path}: ${answer.status} ${await answer.text()}`)
    return (answer.status === 204 ? undefined : answer.json()) as Answer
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
