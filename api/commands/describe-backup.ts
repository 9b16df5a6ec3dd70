import type { Backup } from '../store/backup/manifest.ts'
import { openMessages } from '../store/messages.ts'
import { OrderStore } from '../store/orders.ts'

/** What a verified backup holds, so that whoever restores it can tell whether it is the one they meant. */
export async function describeBackup({ folder, files, madeAt }: Backup): Promise<string> {
  const orders = (await new OrderStore(folder).open()).index.all
  const messages = (await openMessages(folder)).index.all
  const last = orders.at(-1)
  return [
    `Files: ${Object.keys(files).length}. Orders: ${orders.length}. Messages: ${messages.length}.`,
    last && `Last order: ${last.id}.`,
    madeAt > new Date().toISOString() && 'Its date is in the future: the clock was wrong then, or is now.',
  ]
    .filter(Boolean)
    .join(' ')
}
