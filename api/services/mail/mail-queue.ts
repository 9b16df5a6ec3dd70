import { setTimeout as sleep } from 'node:timers/promises'
import type { Logger } from 'pino'
import { type Courier, millisecondsUntil, type Outcome } from './courier.ts'
import type { MailBox } from './mail-box.ts'

/** How long a shutdown waits for a mail server that does not answer. */
const STOP_WAIT_MS = 3000
const LONGEST_SLEEP_MS = 60_000

/** Sends what is owed, one e-mail at a time and apart from any request. */
export class MailQueue {
  /** Outcomes that the disk has not taken yet. A full disk must not make an e-mail go out again and again. */
  readonly #unrecorded = new Map<string, Outcome>()
  #round: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  #isStopped = true

  constructor(
    private readonly boxes: MailBox[],
    private readonly courier: Courier,
    private readonly log: Logger,
    private readonly retryMs: number,
  ) {
    for (const box of boxes) box.onDue(() => this.#wakeIn(0))
  }

  start(): void {
    this.#isStopped = false
    this.#wakeIn(0)
  }

  async stop(): Promise<void> {
    this.#isStopped = true
    clearTimeout(this.#timer)
    await Promise.race([this.#round, sleep(STOP_WAIT_MS, undefined, { ref: false })])
    // From here on the folder may be another server's, so a late outcome is not written.
    this.#round = undefined
  }

  #wakeIn(milliseconds: number): void {
    if (this.#isStopped || this.#round) return
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      this.#round = this.#runRound()
    }, milliseconds).unref()
  }

  async #runRound(): Promise<void> {
    let pause = 0
    for (const box of this.boxes) {
      for (const [id, dueAt] of [...box.due]) {
        if (millisecondsUntil(dueAt) > 0) continue
        await this.#sendDue(box, id).catch((error) => {
          this.log.error({ err: error, id }, 'cannot record an e-mail')
          pause = this.retryMs
        })
      }
    }
    await sleep(0)
    this.#round = undefined
    this.#wakeIn(Math.max(pause, this.#untilNextDue()))
  }

  #untilNextDue(): number {
    const dueTimes = this.boxes.flatMap((box) => [...box.due.values()])
    return dueTimes.reduce((least, dueAt) => Math.min(least, millisecondsUntil(dueAt)), LONGEST_SLEEP_MS)
  }

  async #sendDue(box: MailBox, id: string): Promise<void> {
    while (!this.#isStopped) {
      const mails = await box.mailsOf(id)
      const next = mails.find(({ mail }) => mail.status === 'waiting' && millisecondsUntil(mail.dueAt) <= 0)
      if (!next) return
      const name = `${id} ${next.position}`
      const outcome = this.#unrecorded.get(name) ?? (await this.courier.attempt(id, next))
      if (!this.#round) return
      this.#unrecorded.set(name, outcome)
      if (outcome.error) this.log.warn({ id, kind: next.mail.kind, status: outcome.status }, 'e-mail not sent')
      await box.change(id, (mail, position) =>
        position === next.position && mail.status === 'waiting' ? { ...mail, ...outcome } : mail,
      )
      this.#unrecorded.delete(name)
    }
  }
}
