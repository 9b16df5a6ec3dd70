import type { DataFolder } from './data-folder.ts'
import { JsonFile } from './json-file.ts'

export interface PasswordHash {
  scrypt: { N: number; r: number; p: number }
  salt: string
  hash: string
}

/** Read afresh on each use, because `bullcup password` replaces it under a running server. */
export function passwordFile(folder: DataFolder): JsonFile<PasswordHash> {
  return new JsonFile(folder, 'password.json')
}
