import { sendNow } from '#data/courier/courier.ts'
import { type MessageView, readOwnEntry } from '#data/outbox/views.ts'

// All that the forms need of the database, in one module that loads after them.
export { sendMessage } from '#data/outbox/messages.ts'
export { dismissRefused } from '#data/outbox/tidy.ts'

const PATIENCE_MS = 2500

export async function readMessage(key: string): Promise<MessageView | undefined> {
  const entry = await readOwnEntry(key)
  return entry?.kind === 'message' ? entry : undefined
}

/** Gives a good connection time to answer, so that a message sent at once is never called waiting. */
export async function isStillWaitingShortly(key: string): Promise<boolean> {
  await Promise.race([sendNow(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
  return (await readMessage(key))?.state === 'waiting'
}
