import { DAY_MS } from '#domain/days.ts'
import type { MailLimit } from '#domain/order/mail.ts'
import type { CountedMail } from '../../store/letters.ts'

export const MAILS_PER_ADDRESS_A_DAY = 20

/** Many providers deliver `a.b+tag@` to the mailbox of `ab@`. */
const mailboxOf = (address: string): string => address.replace(/\+.*@/, '@').replace(/\.(?=.*@)/g, '')

/**
 * Anyone can type a stranger's address into a form. Neither that stranger nor the mail account must be flooded.
 * The count is read from the stored records, so a restart does not reset it.
 */
export class DailyLimits {
  readonly #countedByRecord = new Map<string, CountedMail[]>()

  constructor(private readonly mailsPerDay: number) {}

  count(recordId: string, mails: CountedMail[]): void {
    if (mails.length > 0) this.#countedByRecord.set(recordId, mails)
    else this.#countedByRecord.delete(recordId)
  }

  /** The limit that one more e-mail to this address, or to `owner`, would pass. */
  limitReached(to: string): MailLimit | undefined {
    const recent = this.#ofLastDay()
    if (recent.length >= this.mailsPerDay) return 'daily_limit'
    if (to === 'owner') return undefined
    const toSameMailbox = recent.filter((mail) => mailboxOf(mail.to) === mailboxOf(to))
    return toSameMailbox.length >= MAILS_PER_ADDRESS_A_DAY ? 'too_many_receipts' : undefined
  }

  #ofLastDay(): CountedMail[] {
    // A time far ahead comes from a clock that was wrong, and must not count until then.
    const isRecent = ({ at }: CountedMail): boolean => Math.abs(Date.now() - Date.parse(at)) < DAY_MS
    for (const [id, mails] of this.#countedByRecord) this.count(id, mails.filter(isRecent))
    return [...this.#countedByRecord.values()].flat()
  }
}
