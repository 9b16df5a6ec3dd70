import { OperatorError } from '../../errors.ts'
import { sha256Of } from '../../sha256.ts'
import { DataFolder } from '../data-folder.ts'
import { JsonFile } from '../json-file.ts'

/** Written last, so a backup that was cut off has none. */
export interface Manifest {
  madeAt: string
  /** Each file's SHA-256, by its name. */
  files: Record<string, string>
}

export interface Backup extends Manifest {
  folder: DataFolder
}

export function manifestFile(folder: DataFolder): JsonFile<Manifest> {
  return new JsonFile(folder, 'backup.json')
}

export async function readBackup(path: string): Promise<Backup | undefined> {
  const folder = new DataFolder(path)
  const manifest = await manifestFile(folder).read()
  return manifest ? { ...manifest, folder } : undefined
}

/** The backup at this path, or the newest of those in it. */
export async function findBackup(path: string): Promise<Backup> {
  const parent = new DataFolder(path)
  let newest = await readBackup(path)
  for (const name of newest ? [] : await parent.list('')) {
    const backup = await readBackup(parent.pathOf(name))
    if (backup && backup.madeAt > (newest?.madeAt ?? '')) newest = backup
  }
  if (!newest) throw new OperatorError(`${path} is not a backup and holds none: there is no backup.json.`)
  return newest
}

/** A backup's file, if it is still what was saved. */
export async function readIntact({ folder, files }: Backup, name: string): Promise<Buffer | undefined> {
  const bytes = name.split(/[/\\]/).includes('..') ? null : await folder.read(name)
  return bytes && sha256Of(bytes) === files[name] ? bytes : undefined
}

export async function verifyBackup(backup: Backup): Promise<void> {
  const faults: string[] = []
  for (const name of Object.keys(backup.files)) {
    if (!(await readIntact(backup, name))) faults.push(`${backup.folder.pathOf(name)} is missing or has changed.`)
  }
  if (faults.length > 0) throw new OperatorError([...faults, 'This backup cannot be used. Try another.'].join('\n'))
}
