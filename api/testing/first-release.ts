import { readFileSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { onTestFinished, vi } from 'vitest'
import { signIn } from './client.ts'
import { OWNER_PASSWORD, startShop, temporaryFolder } from './test-shop.ts'

// Commit 8262b65 wrote these files, its app talking to its server. Never make them again: add a set for each release.
const RECORDED = new URL('../store/fixtures/release-1/', import.meta.url)

export const recorded = (name: 'requests' | 'views' | 'device' | 'rescue') =>
  JSON.parse(readFileSync(new URL(`${name}.json`, RECORDED), 'utf8'))

/** Today's server on the first release's data folder, minutes after that release stopped. */
export async function startUpgradedShop() {
  vi.setSystemTime('2026-12-25T21:00:00Z')
  onTestFinished(() => void vi.useRealTimers())
  const dataDir = await temporaryFolder()
  await cp(new URL('data', RECORDED), dataDir, { recursive: true })
  const shop = await startShop({ dataDir })
  return { shop, owner: await signIn(shop.url, OWNER_PASSWORD) }
}
