import type { StoredMessage } from '#domain/order/records.ts'
import { Collection } from './collection.ts'
import type { DataFolder } from './data-folder.ts'
import { type SubmissionSummary, summariseSubmission } from './submissions.ts'

export type MessageStore = Collection<StoredMessage, SubmissionSummary, 'key'>

export function openMessages(folder: DataFolder): Promise<MessageStore> {
  const summarise = (message: StoredMessage): SubmissionSummary =>
    summariseSubmission(message, [message.kind === 'subject' ? message.subject : message.company])
  return new Collection(folder, { name: 'messages', summarise, lookups: ['key'] }).open()
}
