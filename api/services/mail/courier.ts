import { RateLimiterMemory } from 'rate-limiter-flexible'
import type { OwedMail } from '#domain/mail.ts'
import type { Config } from '../../config.ts'
import type { Identity } from '../../store/identity.ts'
import type { AddressedMail } from './mail-box.ts'
import type { Postman } from './postman.ts'

const LONGEST_RETRY_MS = 15 * 60 * 1000
export const RECEIPTS_PER_ADDRESS_A_DAY = 20

/** No retry is ever planned further ahead than the longest. One that is comes from a clock that has been set back. */
export function millisecondsUntil(dueAt: string): number {
  const wait = Date.parse(dueAt) - Date.now()
  return wait > LONGEST_RETRY_MS ? 0 : wait
}

export type Outcome = Pick<OwedMail, 'status' | 'dueAt' | 'attempts' | 'error'>

/** The server refused this recipient or this message for good. Anything else may pass, a wrong login included. */
function isRefusal(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string }
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA')
}

/** Makes one attempt at one e-mail, and says what became of it. */
export class Courier {
  readonly #receipts = new RateLimiterMemory({ points: RECEIPTS_PER_ADDRESS_A_DAY, duration: 24 * 60 * 60 })

  constructor(
    private readonly config: Config,
    private readonly identity: Identity,
    private readonly postman: Postman,
  ) {}

  async attempt(id: string, { mail, position, letter: compose }: AddressedMail): Promise<Outcome> {
    const attempts = mail.attempts + 1
    const outcome = (status: Outcome['status'], error?: string, waitMs = 0): Outcome => {
      return { status, error, attempts, dueAt: new Date(Date.now() + waitMs).toISOString() }
    }
    // It may have gone out between the backup and the loss.
    if (mail.queuedAt < (this.identity.restored?.at ?? '')) return outcome('held', 'restored')
    try {
      const letter = compose()
      if (await this.#isOneReceiptTooMany(mail, letter.to)) return outcome('held', 'too_many_receipts')
      return outcome(await this.postman.deliver(letter, id, position))
    } catch (error) {
      const reason = (error as Error).message.slice(0, 300)
      if (isRefusal(error)) return outcome('failed', reason)
      return outcome('waiting', reason, Math.min(LONGEST_RETRY_MS, this.config.mailRetryMs * 2 ** mail.attempts))
    }
  }

  /** Anyone can type a stranger's address into a form. That stranger must not be flooded. */
  async #isOneReceiptTooMany(mail: OwedMail, to: string): Promise<boolean> {
    const isCounted = this.postman.hasSmtp && mail.kind === 'receipt' && mail.attempts === 0 && !mail.isByOwner
    if (!isCounted) return false
    const { consumedPoints } = await this.#receipts.penalty(to.replace(/\+.*@/, '@'))
    return consumedPoints > RECEIPTS_PER_ADDRESS_A_DAY
  }
}
