import { randomBytes } from 'node:crypto'
import type { DataFolder } from '../store/data-folder.ts'
import { passwordFile } from '../store/password.ts'
import { matches } from './password.ts'

export const SESSION_SECONDS = 8 * 60 * 60

/** The owner's sessions. They are kept in memory only, so no backup holds one and a restart ends them. */
export class Sessions {
  readonly #open = new Map<string, { passwordHash: string; expiresAt: number }>()

  constructor(private readonly folder: DataFolder) {}

  /** The new session's token, if the password is right. */
  async open(password: string): Promise<string | undefined> {
    const stored = await passwordFile(this.folder).read()
    if (!stored || !(await matches(stored, password))) return undefined
    for (const [token, { expiresAt }] of this.#open) if (expiresAt <= Date.now()) this.end(token)
    const token = randomBytes(32).toString('base64url')
    this.#open.set(token, { passwordHash: stored.hash, expiresAt: Date.now() + SESSION_SECONDS * 1000 })
    return token
  }

  async isOpen(token = ''): Promise<boolean> {
    const session = this.#open.get(token)
    if (!session || session.expiresAt <= Date.now()) return false
    return (await passwordFile(this.folder).read())?.hash === session.passwordHash
  }

  end(token = ''): void {
    this.#open.delete(token)
  }
}
