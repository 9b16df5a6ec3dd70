import { randomInt, randomUUID } from 'node:crypto'
import { mkdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { nullIfMissing, OperatorError } from '../../errors.ts'
import { DataFolder, syncToDisk } from '../data-folder.ts'
import { lockFolder } from '../folder-lock.ts'
import { identityFile, openIdentity } from '../identity.ts'
import { COPIES, isLive } from '../live-files.ts'
import { passwordFile } from '../password.ts'
import { joinRescueKeys } from '../rescue-keys.ts'
import { timeStamp } from './make-backup.ts'
import { type Backup, verifyBackup } from './manifest.ts'

const STAGED = '.staged'
/** Exists only while the old files are moved out and the restored ones in. */
const SWAPPING = '.restoring'
const SERIES_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ'

export async function refuseHalfRestored(folder: DataFolder): Promise<void> {
  if (await stat(folder.pathOf(SWAPPING)).catch(nullIfMissing)) {
    throw new OperatorError(`A restore of ${folder.root} was interrupted. Run "bullcup restore" again.`)
  }
}

async function stage(backup: Backup, live: DataFolder, staged: DataFolder): Promise<void> {
  for (const name of Object.keys(backup.files)) await staged.write(name, (await backup.folder.read(name)) as Buffer)
  const series = Array.from({ length: 4 }, () => SERIES_LETTERS[randomInt(SERIES_LETTERS.length)]).join('')
  const restored = { at: new Date().toISOString(), series }
  const identity = await openIdentity(staged)
  // A tablet may have heard a key that the backup does not know.
  const replaced = await identityFile(live)
    .read()
    .catch(() => null)
  const rescueKeys = joinRescueKeys(identity.rescueKeys, replaced?.rescueKeys)
  await identityFile(staged).write({ ...identity, epoch: randomUUID(), restored, rescueKeys })
  // A password that was changed since the backup must not come back.
  const password = await passwordFile(live)
    .read()
    .catch(() => null)
  if (password) await passwordFile(staged).write(password)
}

async function moveAll(from: DataFolder, to: string): Promise<number> {
  const names = (await from.list('')).filter(isLive)
  if (names.length > 0) await mkdir(to, { recursive: true, mode: 0o700 })
  for (const name of names) await rename(from.pathOf(name), join(to, name))
  return names.length
}

/** Verifies a backup and puts it in the data's place. Resolves with where the data that was there has been moved. */
export async function restoreBackup(backup: Backup, dataDir: string): Promise<string | undefined> {
  await verifyBackup(backup)
  const live = new DataFolder(dataDir)
  const [staged, swapping] = [new DataFolder(live.pathOf(STAGED)), new DataFolder(live.pathOf(SWAPPING))]
  const unlock = await lockFolder(dataDir)
  try {
    await rm(staged.root, { recursive: true, force: true })
    await stage(backup, live, staged)
    await mkdir(swapping.root, { recursive: true })
    await syncToDisk(dataDir)
    const aside = join(dataDir, COPIES.replaced, timeStamp())
    const movedAside = await moveAll(live, aside)
    await moveAll(staged, dataDir)
    await syncToDisk(dataDir)
    await rm(swapping.root, { recursive: true })
    return movedAside > 0 ? aside : undefined
  } finally {
    await rm(staged.root, { recursive: true, force: true })
    await unlock()
  }
}
