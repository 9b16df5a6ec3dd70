import { check } from '#domain/fields.ts'
import { messageSchema } from '#domain/message.ts'
import { readBuyer } from '../buyer.ts'
import { DataError } from '../data-error.ts'
import { thisDevice } from '../device.ts'
import { newKey } from '../new-key.ts'
import type { MessageEntry } from './entry.ts'
import { submit } from './submit.ts'
import { type MessageView, viewOfMessage } from './views.ts'

/** Queues any of the three forms that `messageSchema` takes. */
export async function sendMessage(message: object, device = thisDevice): Promise<MessageView> {
  const checked = check(messageSchema, { ...message, placedAt: device.now() })
  if (!checked.ok) throw new DataError('invalid', checked)
  const entry: MessageEntry = {
    kind: 'message',
    key: newKey(),
    path: '/api/contact',
    body: checked.value,
    createdAt: device.now(),
    state: 'waiting',
    privacy: (await readBuyer(device))?.email === checked.value.email ? 'remembered' : 'unlisted',
    uploads: [],
  }
  return viewOfMessage(await submit({ compose: () => entry }, device), { isOwn: true })
}
