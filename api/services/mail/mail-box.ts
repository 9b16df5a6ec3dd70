import type { MailFailure } from '#domain/inbox.ts'
import type { Letter, OwedMail } from '#domain/mail.ts'
import type { Change } from '../../store/document.ts'
import type { MailOwner, MailSummary } from '../../store/letters.ts'
import type { Watcher } from '../../store/record-index.ts'

interface Records<Item> {
  index: { watch(watcher: Watcher<MailSummary>): void }
  get(id: string): Promise<Item>
  update(id: string, change: Change<Item>): Promise<Item>
}

export interface AddressedMail {
  mail: OwedMail
  /** Its place in the record's `mails`. Mails are only ever appended, so it is stable. */
  position: number
  letter(): Letter
}

/** The e-mails that the records of one collection owe. */
export interface MailBox {
  name: MailFailure['box']
  /** When each record's next e-mail is due, by the record's id. */
  due: Map<string, string>
  failed: Set<string>
  onDue(listener: () => void): void
  mailsOf(id: string): Promise<AddressedMail[]>
  change(id: string, change: (mail: OwedMail, position: number) => OwedMail): Promise<unknown>
}

export function mailBoxOf<Item extends MailOwner>(
  name: MailBox['name'],
  records: Records<Item>,
  compose: (item: Item, mail: OwedMail) => Letter,
): MailBox {
  const due = new Map<string, string>()
  const failed = new Set<string>()
  let notify = (): void => {}
  records.index.watch(({ id, mailDueAt, hasFailedMail }) => {
    if (hasFailedMail) failed.add(id)
    else failed.delete(id)
    if (!mailDueAt) return void due.delete(id)
    due.set(id, mailDueAt)
    notify()
  })
  return {
    name,
    due,
    failed,
    onDue: (listener) => {
      notify = listener
    },
    mailsOf: async (id) => {
      const item = await records.get(id)
      return item.mails.map((mail, position) => ({ mail, position, letter: () => compose(item, mail) }))
    },
    change: (id, change) => records.update(id, (item) => ({ ...item, mails: item.mails.map(change) })),
  }
}
