import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import type { DataFolder } from '../../store/data-folder.ts'
import { passwordFile } from '../../store/password.ts'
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

  /** Proof, for a browser to keep, that the owner has signed in on it. It opens nothing, and outlasts a restart. */
  async markBrowser(id = randomBytes(16).toString('base64url')): Promise<string> {
    return `${id}.${(await this.#sign(id)).toString('base64url')}`
  }

  /** Given only for the password. No browser's id has a space, so no mark can be this key. */
  async typingKey(): Promise<string> {
    return (await this.#sign('kept typing')).toString('base64')
  }

  async #sign(text: string): Promise<Buffer> {
    const secret = (await passwordFile(this.folder).read())?.hash ?? randomBytes(32)
    return createHmac('sha256', secret).update(text).digest()
  }

  /** The id in a mark that was made under the present password. */
  async browserOf(mark: string): Promise<string | undefined> {
    const id = /^([\w-]{22})\.[\w-]{43}$/.exec(mark)?.[1]
    return id && timingSafeEqual(Buffer.from(mark), Buffer.from(await this.markBrowser(id))) ? id : undefined
  }

  end(token = ''): void {
    this.#open.delete(token)
  }
}
