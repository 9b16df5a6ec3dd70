import { DAY_MS } from '#domain/days.ts'
import type { MailLimit } from '#domain/order/mail.ts'
import type { CountedMail } from '../../store/letters.ts'
import type { RecordRef } from './mail-records.ts'

export const MAILS_PER_ADDRESS_A_DAY = 20
/** Of each limit. The rest is kept for orders. */
const MESSAGES_SHARE = 1 / 4

/** Many providers deliver `a.b+tag@` to the mailbox of `ab@`. */
const mailboxOf = (address: string): string => address.replace(/\+.*@/, '@').replace(/\.(?=.*@)/g, '')

type Counted = CountedMail & Pick<RecordRef, 'box'>

/** The limit that one more e-mail to this address, or to `owner`, would pass. */
export type LimitReached = (box: RecordRef['box'], to: string) => MailLimit | undefined

/**
 * Anyone can type a stranger's address into a form. Neither that stranger nor the mail account must be flooded.
 * The count is read from the stored records, so a restart does not reset it.
 */
export class DailyLimits {
  readonly #countedByRecord = new Map<string, Pick<RecordRef, 'box'> & { mails: CountedMail[] }>()

  constructor(private readonly mailsPerDay: number) {}

  count({ box, id }: RecordRef, mails: CountedMail[]): void {
    if (mails.length > 0) this.#countedByRecord.set(id, { box, mails })
    else this.#countedByRecord.delete(id)
  }

  /** As the count stands now. With a `share`, only that part of the day's limit is open. */
  reading(share = 1): LimitReached {
    const recent = this.#ofLastDay()
    return (box, to) => {
      const fills = (mails: Counted[], limit: number): boolean =>
        mails.length >= limit ||
        (box === 'messages' && mails.filter((mail) => mail.box === box).length + 1 > limit * MESSAGES_SHARE)
      if (recent.length >= this.mailsPerDay * share || fills(recent, this.mailsPerDay)) return 'daily_limit'
      if (to === 'owner') return undefined
      const mailbox = mailboxOf(to)
      const toSameMailbox = recent.filter((mail) => mail.to === mailbox)
      return fills(toSameMailbox, MAILS_PER_ADDRESS_A_DAY) ? 'too_many_receipts' : undefined
    }
  }

  #ofLastDay(): Counted[] {
    // A time far ahead comes from a clock that was wrong, and must not count until then.
    const isRecent = ({ at }: CountedMail): boolean => Math.abs(Date.now() - Date.parse(at)) < DAY_MS
    for (const [id, { mails }] of this.#countedByRecord) if (!mails.some(isRecent)) this.#countedByRecord.delete(id)
    return [...this.#countedByRecord.values()].flatMap(({ box, mails }) =>
      mails.filter(isRecent).map(({ at, to }) => ({ at, to: mailboxOf(to), box })),
    )
  }
}
