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
  /** The owner caused or released it, so the daily limits do not apply. */
  isByOwner?: boolean | undefined
  /** Of the e-mails on one topic, only the newest is worth sending. */
  topic?: MailTopic | undefined
  /** A newer one on its topic came before it had gone. */
  isReplaced?: boolean | undefined
  /** The mail server's own words, a `MailLimit`, or one of `no_owner_address`, `needs_smtputf8` and `restored`. */
  error?: string | undefined
}

export type MailTopic = 'proforma' | 'mockup' | 'link'

/** The limit on e-mails to one address, and that on all of them. */
const MAIL_LIMITS = ['too_many_receipts', 'daily_limit'] as const
export type MailLimit = (typeof MAIL_LIMITS)[number]

/** `held` by a daily limit, or `failed` for any other reason. */
export const MAIL_TROUBLES = ['failed', 'held'] as const
export type MailTrouble = (typeof MAIL_TROUBLES)[number]

export function oweMail(what: Exclude<OwedMail['kind'], 'letter'> | Letter, at: string): OwedMail {
  const content = typeof what === 'string' ? { kind: what } : { kind: 'letter' as const, letter: what }
  return { ...content, status: 'waiting', queuedAt: at, dueAt: at, attempts: 0 }
}

export function isDelivered({ status }: Pick<OwedMail, 'status'>): boolean {
  return status === 'sent' || status === 'saved'
}

export function isForOwner({ kind, letter }: OwedMail): boolean {
  return letter ? letter.to === 'owner' : kind !== 'receipt'
}

/** The oldest waiting e-mail to the buyer, and that to the owner. Each gets theirs in order, and holds up nobody else. */
export function nextInLine(mails: OwedMail[]): OwedMail[] {
  const waiting = mails.filter(({ status }) => status === 'waiting')
  return waiting.filter((mail) => mail === waiting.find((other) => isForOwner(other) === isForOwner(mail)))
}

/** Appends an e-mail, in place of any on its topic that has not gone out. */
export function withMail(mails: OwedMail[], added: OwedMail): OwedMail[] {
  const isReplaced = (mail: OwedMail): boolean => !!mail.topic && mail.topic === added.topic && !isDelivered(mail)
  return [...mails.map((mail) => (isReplaced(mail) ? { ...dismissed(mail), isReplaced: true } : mail)), added]
}

/** Why the owner should look at it, if at all. */
export function troubleOf({ error }: Pick<OwedMail, 'error'>): MailTrouble | undefined {
  if (error === undefined) return undefined
  return MAIL_LIMITS.some((limit) => limit === error) ? 'held' : 'failed'
}

/** Given up, and no longer shown as a failure. */
export function dismissed(mail: OwedMail): OwedMail {
  return { ...mail, status: 'held', error: undefined }
}
