// @ts-check
import { existsSync } from 'node:fs'
import { findProgram } from './find-program.mjs'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

/**
 * The browser for tests and benchmarks. Without one, Playwright uses the browser that it installed itself.
 * @type {() => string | undefined}
 */
export function findChromium() {
  const named = process.env.CHROMIUM_PATH
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names ${named}, which does not exist`)
  return named || findProgram(...NAMES)
}

/**
 * The same engine without a window's furniture, which costs the tests less.
 * @type {() => string | undefined}
 */
export function findHeadlessShell() {
  return (!process.env.CHROMIUM_PATH && findProgram('chromium-headless-shell')) || findChromium()
}

/** Keeps the browser from calling anywhere but the shop. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]
