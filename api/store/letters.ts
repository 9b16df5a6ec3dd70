import { hasFailed, type OwedMail } from '#domain/mail.ts'
import { Collection, type StoredRecord } from './collection.ts'
import type { DataFolder } from './data-folder.ts'

/** A record that keeps the e-mails it owes in its own file, so that neither is stored without the other. */
export type MailOwner = StoredRecord & { mails: OwedMail[] }

export interface MailSummary {
  /** When the next of its e-mails should be tried. */
  mailDueAt: string | undefined
  hasFailedMail: boolean
}

export function summariseMails(mails: OwedMail[]): MailSummary {
  const dueTimes = mails.filter(({ status }) => status === 'waiting').map(({ dueAt }) => dueAt)
  return { mailDueAt: dueTimes.sort()[0], hasFailedMail: mails.some(hasFailed) }
}

/** E-mails that belong to no order or message, such as a warning to the owner. */
export type LetterStore = Collection<MailOwner, MailSummary>

export function openLetters(folder: DataFolder): Promise<LetterStore> {
  const summarise = ({ mails }: MailOwner): MailSummary => summariseMails(mails)
  return new Collection<MailOwner, MailSummary>(folder, { name: 'letters', summarise, lookups: [] }).open()
}
