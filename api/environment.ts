import { existsSync, readFileSync } from 'node:fs'
import { parse } from 'dotenv'
import { decodeText } from '#domain/decode-text.ts'
import { OperatorError } from './errors.ts'

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path))
  } catch (cause) {
    throw new OperatorError(`Cannot read ${path}: ${(cause as Error).message}. It must be a UTF-8 file.`, { cause })
  }
}

/** The settings that a `#` with no space before it cuts short. They read longer once that `#` starts no comment. */
function cutShort(text: string): string[] {
  const uncut = parse(text.replace(/(?<=\S)#/g, '\0'))
  return Object.entries(parse(text))
    .filter(([name, value]) => uncut[name]?.replaceAll('\0', '#').startsWith(`${value}#`))
    .map(([name]) => name)
}

/** The environment, laid over the `.env` file of the current folder. */
export function readEnvironment(path = '.env'): Record<string, string | undefined> {
  const text = existsSync(path) ? readText(path) : ''
  const faults = cutShort(text)
    .filter((name) => process.env[name] === undefined)
    .map((name) => `${name} in ${path} has a #, which starts a comment. Put the value in quotes: ${name}='…'`)
  if (faults.length > 0) throw new OperatorError(faults.join('\n'))
  return { ...parse(text), ...process.env }
}
