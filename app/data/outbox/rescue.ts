import { thisDevice } from '../device.ts'
import { storedRescueKey } from '../snapshot.ts'
import { having } from '../storage/entry-queries.ts'
import { isToSend } from './entry.ts'

export const loadSealing = (): Promise<typeof import('./seal.ts')> => import('./seal.ts')

/**
 * The waiting orders as a file that only the shop can read. Their keys go along, so sending them later adds nothing.
 * There is none on a device that has never heard the shop's key.
 */
export async function makeRescueFile(device = thisDevice): Promise<File | undefined> {
  const shopKey = await storedRescueKey.read(device.store)
  if (!shopKey) return undefined
  const orders = (await device.store.entries(having('state', 'waiting')))
    .filter((entry) => entry.kind === 'order' && isToSend(entry))
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ key, body }) => ({ key, body }))
  const sealed = await (await loadSealing()).seal(JSON.stringify(orders), shopKey)
  const name = `bullcup-orders-${new Date(device.now()).toISOString().slice(0, 10)}.json`
  return new File([JSON.stringify({ format: 2, sealed })], name, { type: 'application/json' })
}
