import { readdir } from 'node:fs/promises'
import { posix } from 'node:path'
import { nullIfMissing } from '../errors.ts'
import { type DataFolder, TEMPORARY_FILE } from './data-folder.ts'

/** Subfolders that hold copies of the data, and are no part of it. */
export const COPIES = { daily: 'snapshots', backups: 'backups', replaced: 'replaced' }

/** Half-done uploads start again by themselves, and `lost+found` belongs to the disk. */
const LEFT_OUT = [...Object.values(COPIES), 'artwork/partial', 'lost+found']

export function isLive(name: string): boolean {
  return !LEFT_OUT.includes(name) && !posix.basename(name).startsWith('.')
}

async function walk(folder: DataFolder, subfolder = ''): Promise<string[]> {
  const entries = await readdir(folder.pathOf(subfolder), { withFileTypes: true }).catch(nullIfMissing)
  let names: string[] = []
  for (const entry of entries ?? []) {
    const name = posix.join(subfolder, entry.name)
    if (entry.isFile()) names.push(name)
    else if (isLive(name)) names = names.concat(await walk(folder, name))
  }
  return names.sort()
}

/** Every file that makes up the shop's data, whichever part of the server wrote it. */
export async function liveFiles(folder: DataFolder): Promise<string[]> {
  return (await walk(folder)).filter(isLive)
}

/** Deletes what a crash left half written. The caller holds the folder's lock. */
export async function sweepTemporaryFiles(folder: DataFolder): Promise<void> {
  for (const name of await walk(folder)) if (TEMPORARY_FILE.test(posix.basename(name))) await folder.remove(name)
}
