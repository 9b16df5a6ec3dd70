import { randomUUID } from 'node:crypto'
import type { DataFolder } from './data-folder.ts'
import { JsonFile } from './json-file.ts'
import { newRescueKey, type RescueKey } from './rescue-keys.ts'

export interface Identity {
  /** Changes with each restore, which tells devices to send again what they still hold. */
  epoch: string
  isDemo: boolean
  /** The last restore. `series` marks the numbers issued after it, which lost ones may have used before. */
  restored?: { at: string; series: string }
  /** Devices are given the first. Each opens what was sealed to it. */
  rescueKeys: RescueKey[]
}

/** The first release wrote no keys. */
type StoredIdentity = Omit<Identity, 'rescueKeys'> & Partial<Identity>

export function identityFile(folder: DataFolder): JsonFile<StoredIdentity> {
  return new JsonFile(folder, 'shop.json')
}

export async function openIdentity(folder: DataFolder, isDemo = false): Promise<Identity> {
  const file = identityFile(folder)
  const stored = await file.read()
  if (stored?.rescueKeys) return { ...stored, rescueKeys: stored.rescueKeys }
  const identity = { epoch: randomUUID(), isDemo, ...stored, rescueKeys: [await newRescueKey()] }
  await file.write(identity)
  return identity
}
