import * as v from 'valibot'
import { text, whole } from '#domain/plain.ts'
import type { DataFolder } from './data-folder.ts'
import type { Format } from './format.ts'
import { JsonFile } from './json-file.ts'

const passwordHashSchema = v.object({ scrypt: v.object({ N: whole, r: whole, p: whole }), salt: text, hash: text })
export type PasswordHash = v.InferOutput<typeof passwordHashSchema>

export const PASSWORD_FORMAT: Format<PasswordHash> = { schema: passwordHashSchema, upgrades: [] }

/** Read afresh on each use, because `bullcup password` replaces it under a running server. */
export function passwordFile(folder: DataFolder): JsonFile<PasswordHash> {
  return new JsonFile(folder, 'password.json', PASSWORD_FORMAT)
}
