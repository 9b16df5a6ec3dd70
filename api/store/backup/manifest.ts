import * as v from 'valibot'
import { moment, text, whole } from '#domain/plain.ts'
import { OperatorError } from '../../errors.ts'
import { sha256Of } from '../../sha256.ts'
import { checkDataFile } from '../check-file.ts'
import { DataFolder } from '../data-folder.ts'
import { JsonFile } from '../json-file.ts'

/** Written last, so a backup that was cut off has none. */
const manifestSchema = v.object({
  madeAt: moment,
  /** Counts up among the backups in one folder, whatever the clock says. The first release wrote none. */
  sequence: v.optional(whole),
  /** Each file's SHA-256, by its name. */
  files: v.record(text, text),
})
export type Manifest = v.InferOutput<typeof manifestSchema>

export interface Backup extends Manifest {
  folder: DataFolder
}

export function manifestFile(folder: DataFolder): JsonFile<Manifest> {
  return new JsonFile(folder, 'backup.json', { schema: manifestSchema, upgrades: [] })
}

async function readBackup(path: string): Promise<Backup | undefined> {
  const folder = new DataFolder(path)
  const manifest = await manifestFile(folder).read()
  return manifest ? { ...manifest, folder } : undefined
}

/** Oldest first. Of backups without a number, one dated in the future cannot be trusted to be the newest. */
function inOrderMade(backups: Backup[]): Backup[] {
  const now = new Date().toISOString()
  const rankOf = ({ sequence, madeAt }: Backup): number => sequence ?? (madeAt > now ? -1 : 0)
  return backups.toSorted((a, b) => rankOf(a) - rankOf(b) || a.madeAt.localeCompare(b.madeAt))
}

/** The backups in a folder whose manifests can be read, oldest first. */
export async function backupsIn(path: string): Promise<Backup[]> {
  const parent = new DataFolder(path)
  const names = await parent.list('')
  const backups = await Promise.all(names.map((name) => readBackup(parent.pathOf(name)).catch(() => undefined)))
  return inOrderMade(backups.filter((backup) => backup !== undefined))
}

/** The backup at this path, or the last made of those in it. A damaged manifest is an error: it may be that one's. */
export async function findBackup(path: string): Promise<Backup> {
  const named = await readBackup(path)
  if (named) return named
  const parent = new DataFolder(path)
  const backups = await Promise.all((await parent.list('')).map((name) => readBackup(parent.pathOf(name))))
  const newest = inOrderMade(backups.filter((backup) => backup !== undefined)).at(-1)
  if (!newest) throw new OperatorError(`${path} is not a backup and holds none: there is no backup.json.`)
  return newest
}

/** A backup's file, if it is still what was saved. */
export async function readIntact({ folder, files }: Backup, name: string): Promise<Buffer | undefined> {
  const bytes = name.split(/[/\\]/).includes('..') ? null : await folder.read(name)
  return bytes && sha256Of(bytes) === files[name] ? bytes : undefined
}

/** Refuses one that has changed since it was made, or that this release could not open. */
export async function verifyBackup(backup: Backup): Promise<void> {
  const faults: string[] = []
  for (const name of Object.keys(backup.files)) {
    const bytes = await readIntact(backup, name)
    if (bytes) checkDataFile(backup.folder, name, bytes)
    else faults.push(`${backup.folder.pathOf(name)} is missing or has changed.`)
  }
  if (faults.length > 0) throw new OperatorError([...faults, 'This backup cannot be used. Try another.'].join('\n'))
}
