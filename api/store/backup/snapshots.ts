import { readdir, rm, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { nullIfMissing, OperatorError } from '../../errors.ts'
import type { DataFolder } from '../data-folder.ts'
import { COPIES } from '../live-files.ts'
import { makeBackup } from './make-backup.ts'
import { readBackup } from './manifest.ts'

/** A snapshot never takes the last of the disk: orders need it. */
const RESERVE_BYTES = 256 * 1024 * 1024

/** The days that have a snapshot, oldest first. */
export async function snapshotDays(folder: DataFolder): Promise<string[]> {
  return (await folder.list(COPIES.snapshots)).filter((name) => /^\d{4}-\d\d-\d\d$/.test(name))
}

/** Takes this day's snapshot unless there is one. Old ones go only after that has succeeded. */
export async function takeSnapshot(folder: DataFolder, day: string, keep: number, signal?: AbortSignal): Promise<void> {
  const days = await snapshotDays(folder)
  if (days.includes(day)) return
  const pathOf = (name: string): string => join(folder.root, COPIES.snapshots, name)
  const remove = (name: string): Promise<void> => rm(pathOf(name), { recursive: true, force: true })
  for (const name of (await readdir(pathOf('')).catch(nullIfMissing)) ?? []) {
    if (name.endsWith('.unfinished')) await remove(name)
  }

  async function beforeCopy(bytes: number): Promise<void> {
    const { bavail, bsize } = await statfs(folder.root)
    if (bavail * bsize - bytes < RESERVE_BYTES) throw new OperatorError('The disk is too full for a snapshot.')
  }
  const last = days.at(-1)
  const earlier = last ? await readBackup(pathOf(last)).catch(() => undefined) : undefined
  await makeBackup(folder, pathOf(day), { earlier, beforeCopy, signal })
  for (const old of [...days, day].slice(0, -keep)) await remove(old)
}
