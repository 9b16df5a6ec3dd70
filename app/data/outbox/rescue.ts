import { thisDevice } from '../device.ts'
import { isToSend } from './entry.ts'

/** The waiting orders as a file for the owner to import. Their keys go along, so sending them later adds nothing. */
export async function makeRescueFile(device = thisDevice): Promise<File> {
  const orders = (await device.store.all('entries'))
    .filter((entry) => entry.kind === 'order' && isToSend(entry))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ key, body }) => ({ key, body }))
  const name = `bullcup-orders-${new Date(device.now()).toISOString().slice(0, 10)}.json`
  return new File([JSON.stringify({ format: 1, orders }, null, 2)], name, { type: 'application/json' })
}
