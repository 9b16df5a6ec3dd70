#!/usr/bin/env node
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { version } from '../package.json'
import { COMMANDS, HELP } from './commands/commands.ts'
import { readConfig } from './config.ts'
import { readEnvironment } from './environment.ts'
import { OperatorError, systemCodeOf, WriteError } from './errors.ts'

async function main(words: string[]): Promise<void> {
  if (words[0] === 'help' || words.includes('--help') || words.includes('-h')) return console.log(HELP)
  if (words.includes('--version')) return console.log(version)
  const [name = 'serve', ...given] = words
  const command = COMMANDS.get(name)
  if (!command || given.length > (command.argument ? 1 : 0) || given[0]?.startsWith('--')) {
    throw new OperatorError(`"bullcup ${words.join(' ')}" is not a command.\n\n${HELP}`)
  }
  const buildDir = dirname(dirname(fileURLToPath(import.meta.url)))
  await command.run({ ...readConfig(readEnvironment()), buildDir }, given[0])
}

// The pages' renderer reads this as it loads.
process.env.NODE_ENV ??= 'production'
// The indexes live for good. Left to itself, V8 lets garbage pile up to several times their size.
setFlagsFromString('--heap-growing-percent=10')
setFlagsFromString('--semi-space-growth-factor=1')
// A log that cannot be written, on a full disk or a closed pipe, must not stop the shop.
process.stdout.on('error', () => {})

try {
  await main(process.argv.slice(2))
} catch (error) {
  const speaksForItself = error instanceof OperatorError || error instanceof WriteError || systemCodeOf(error)
  console.error(speaksForItself ? (error as Error).message : error)
  process.exitCode = 1
}
// A mail server that never answers would otherwise keep the process alive.
setTimeout(() => process.exit(), 500).unref()
