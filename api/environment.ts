import { existsSync, readFileSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { decodeText } from './decode-text.ts'

/** The environment, laid over the `.env` file of the current folder. */
export function readEnvironment(): Record<string, string | undefined> {
  const file = existsSync('.env') ? parseEnv(`${decodeText(readFileSync('.env'))}\n`) : {}
  return { ...file, ...process.env }
}
