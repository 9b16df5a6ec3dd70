// @ts-check
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/**
 * The browser for tests and benchmarks. Without one, Playwright uses the browser that it installed itself.
 * @type {() => string | undefined}
 */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist`)
  const folders = (process.env.PATH ?? '').split(delimiter)
  return named || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** Keeps the browser from calling anywhere but the shop. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]
