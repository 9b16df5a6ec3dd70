import type { Logger } from 'pino'
import type { MailFailure, Overview } from '#domain/inbox.ts'
import { dismissed, hasFailed, type Letter, type OwedMail, oweMail } from '#domain/mail.ts'
import type { Config } from '../../config.ts'
import type { Stores } from '../../store/stores.ts'
import { Courier } from './courier.ts'
import { type MailBox, mailBoxOf } from './mail-box.ts'
import { MailQueue } from './mail-queue.ts'
import { messageLetter } from './message-letters.ts'
import { orderLetter } from './order-letters.ts'
import { Postman } from './postman.ts'

const FAILURES_SHOWN = 50

/** The shop's e-mail. To send one about an order, add `oweMail(…)` to its `mails` in the change that causes it. */
export class Mail {
  readonly queue: MailQueue
  readonly #postman: Postman
  readonly #boxes: MailBox[]

  constructor(
    config: Config,
    private readonly stores: Stores,
    origin: string,
    log: Logger,
  ) {
    const shop = { origin, ownerLanguage: config.ownerLanguage }
    this.#postman = new Postman(config, stores)
    this.#boxes = [
      mailBoxOf('orders', stores.orders, (order, mail) => orderLetter(order, mail, shop)),
      mailBoxOf('messages', stores.messages, (message, mail) => messageLetter(message, mail, shop)),
      mailBoxOf('letters', stores.letters, (_record, { letter }) => letter as Letter),
    ]
    const courier = new Courier(config, stores.identity, this.#postman)
    this.queue = new MailQueue(this.#boxes, courier, log, config.mailRetryMs)
  }

  /** Queues a letter that belongs to no order or message. */
  async send(letter: Letter): Promise<void> {
    const mails = [oweMail(letter, new Date().toISOString())]
    await this.stores.letters.add((sequence) => ({ id: `LETTER-${sequence}`, sequence, mails }))
  }

  async report(): Promise<Overview['mail']> {
    const failures: MailFailure[] = []
    for (const box of this.#boxes) {
      for (const id of [...box.failed].slice(-FAILURES_SHOWN)) {
        for (const { mail, letter } of await box.mailsOf(id)) {
          const { letter: _content, ...delivery } = mail
          if (hasFailed(mail)) failures.push({ ...delivery, box: box.name, id, to: this.#postman.addressOf(letter()) })
        }
      }
    }
    const unread = this.#boxes.reduce((sum, { failed }) => sum + Math.max(0, failed.size - FAILURES_SHOWN), 0)
    return {
      hasSmtp: this.#postman.hasSmtp,
      failedCount: failures.length + unread,
      failures: failures.sort((a, b) => b.queuedAt.localeCompare(a.queuedAt)).slice(0, FAILURES_SHOWN),
    }
  }

  retryFailed(): Promise<void> {
    const now = new Date().toISOString()
    const again = { status: 'waiting', queuedAt: now, dueAt: now, error: undefined, isByOwner: true } as const
    return this.#changeFailed((mail) => ({ ...mail, ...again }))
  }

  dismissFailed(): Promise<void> {
    return this.#changeFailed(dismissed)
  }

  async #changeFailed(change: (mail: OwedMail) => OwedMail): Promise<void> {
    for (const box of this.#boxes) {
      for (const id of [...box.failed]) await box.change(id, (mail) => (hasFailed(mail) ? change(mail) : mail))
    }
  }
}
