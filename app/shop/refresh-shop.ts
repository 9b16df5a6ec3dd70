import { refreshSnapshot } from '#data/snapshot.ts'
import { showSnapshot } from './snapshot.ts'

/** Fetches, saves and shows the prices and the company's details. Apart from `snapshot.ts`, as it needs the database. */
export async function refreshShop(): Promise<void> {
  showSnapshot(await refreshSnapshot())
}
