import { randomUUID } from 'node:crypto'
import type { DataFolder } from './data-folder.ts'
import { JsonFile } from './json-file.ts'

export interface Identity {
  /** Changes with each restore, which tells devices to send again what they still hold. */
  epoch: string
  isDemo: boolean
  /** The last restore. `series` marks the numbers issued after it, which lost ones may have used before. */
  restored?: { at: string; series: string }
}

export function identityFile(folder: DataFolder): JsonFile<Identity> {
  return new JsonFile(folder, 'shop.json')
}

export async function openIdentity(folder: DataFolder, isDemo = false): Promise<Identity> {
  const file = identityFile(folder)
  const stored = await file.read()
  if (stored) return stored
  const identity = { epoch: randomUUID(), isDemo }
  await file.write(identity)
  return identity
}
