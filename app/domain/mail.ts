import type { Language } from './language.ts'

export interface LetterTable {
  title?: string | undefined
  rows: [label: string, value: string][]
  /** Amounts are set to the right, and the last row is their total. */
  isBill?: boolean | undefined
}

/** An e-mail as plain words. The server lays it out as HTML and as text, and escapes it. */
export interface Letter {
  /** An address, or `owner` for wherever the owner's mail goes. */
  to: string
  replyTo?: string | undefined
  language: Language
  subject: string
  heading: string
  paragraphs: string[]
  tables?: LetterTable[] | undefined
  action?: { label: string; url: string } | undefined
  /** `file` is a name in the data folder. */
  attachments?: { filename: string; contentType: string; file: string }[] | undefined
}

/** An e-mail that an order or a message owes, and what became of it. */
export interface OwedMail {
  /** The first three are written from their record when they are sent. A `letter` comes ready. */
  kind: 'receipt' | 'notice' | 'withdrawal' | 'letter'
  letter?: Letter | undefined
  /** `saved`: written to the data folder, for want of SMTP. `held`: not sent, by a rule or by the owner's choice. */
  status: 'waiting' | 'sent' | 'saved' | 'failed' | 'held'
  queuedAt: string
  /** When it is next tried, or when it was settled. */
  dueAt: string
  attempts: number
  /** The owner asked for it, so the limit on receipts to one address does not apply. */
  isByOwner?: boolean | undefined
  /** The mail server's own words, or one of `no_owner_address`, `too_many_receipts` and `restored`. */
  error?: string | undefined
}

export function oweMail(what: Exclude<OwedMail['kind'], 'letter'> | Letter, at: string): OwedMail {
  const content = typeof what === 'string' ? { kind: what } : { kind: 'letter' as const, letter: what }
  return { ...content, status: 'waiting', queuedAt: at, dueAt: at, attempts: 0 }
}

export function isDelivered({ status }: Pick<OwedMail, 'status'>): boolean {
  return status === 'sent' || status === 'saved'
}

/** Whether the owner should look at it. */
export function hasFailed(mail: OwedMail): boolean {
  return mail.error !== undefined
}

/** Given up, and no longer shown as a failure. */
export function dismissed(mail: OwedMail): OwedMail {
  return { ...mail, status: 'held', error: undefined }
}
