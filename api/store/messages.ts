import { type StoredMessage, storedMessageSchema } from '#domain/order/records.ts'
import { Collection } from './collection.ts'
import type { DataFolder } from './data-folder.ts'
import type { Format } from './format.ts'
import { type SubmissionSummary, summariseSubmission } from './submissions.ts'

export const MESSAGE_FORMAT: Format<StoredMessage> = { schema: storedMessageSchema, upgrades: [] }

export type MessageStore = Collection<StoredMessage, SubmissionSummary, 'key'>

export function openMessages(folder: DataFolder): Promise<MessageStore> {
  const summarise = (message: StoredMessage): SubmissionSummary =>
    summariseSubmission(message, [message.kind === 'subject' ? message.subject : message.company])
  return new Collection(folder, { name: 'messages', format: MESSAGE_FORMAT, summarise, lookups: ['key'] }).open()
}
