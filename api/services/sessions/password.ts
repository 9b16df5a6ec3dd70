import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto'
import { cleanLine } from '#domain/text.ts'
import type { DataFolder } from '../../store/data-folder.ts'
import { type PasswordHash, passwordFile } from '../../store/password.ts'

/** Ten passes over 8 MB: slow to guess against, and light on a small server's memory. */
const COST = { N: 2 ** 13, r: 8, p: 10 }
const UNMISTAKABLE = 'abcdefghjkmnpqrstuvwxyz23456789'

function derive(password: string, salt: string, cost: PasswordHash['scrypt']): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(cleanLine(password), salt, 32, cost, (error, hash) => (error ? reject(error) : resolve(hash)))
  })
}

export async function matches(stored: PasswordHash, password: string): Promise<boolean> {
  return timingSafeEqual(await derive(password, stored.salt, stored.scrypt), Buffer.from(stored.hash, 'base64'))
}

export function makePassword(): string {
  const group = (): string => Array.from({ length: 4 }, () => UNMISTAKABLE[randomInt(UNMISTAKABLE.length)]).join('')
  return Array.from({ length: 4 }, group).join('-')
}

/** Also ends every session, since each is tied to the hash that it was opened with. */
export async function setPassword(folder: DataFolder, password: string): Promise<void> {
  const salt = randomBytes(16).toString('base64')
  const hash = (await derive(password, salt, COST)).toString('base64')
  await passwordFile(folder).write({ scrypt: COST, salt, hash })
}

/** Makes sure that there is a password. Resolves with it only when it was made just now. */
export async function ensurePassword(folder: DataFolder, configured: string | undefined): Promise<string | undefined> {
  const stored = await passwordFile(folder).read()
  if (stored && (!configured || (await matches(stored, configured)))) return undefined
  const password = configured ?? makePassword()
  await setPassword(folder, password)
  return configured ? undefined : password
}
