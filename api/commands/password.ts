import { text } from 'node:stream/consumers'
import type { Config } from '../config.ts'
import { OperatorError } from '../errors.ts'
import { makePassword, setPassword } from '../services/sessions/password.ts'
import { existingFolder } from './existing-folder.ts'

export const LEAST_PASSWORD_LENGTH = 12

/** An argument would stay in the shell's history, so a chosen password comes on standard input. */
async function readChosen(argument: string): Promise<string> {
  if (argument !== '-') throw new OperatorError('To choose the password, run "bullcup password -" and pipe it in.')
  const chosen = (await text(process.stdin)).trim()
  if (chosen.length >= LEAST_PASSWORD_LENGTH) return chosen
  throw new OperatorError(`The password needs at least ${LEAST_PASSWORD_LENGTH} characters. It was not changed.`)
}

export async function password(config: Config, argument: string | undefined): Promise<void> {
  const folder = await existingFolder(config)
  const next = argument ? await readChosen(argument) : makePassword()
  await setPassword(folder, next)
  console.log(argument ? 'The password has been changed.' : `Owner's password (shown only this once): ${next}`)
  console.log('Every session has ended.')
  if (config.ownerPassword) console.log('OWNER_PASSWORD is set. Remove it, or the next start goes back to it.')
}
