import { stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { nullIfMissing, ReserveError } from '../errors.ts'

/** This much of the disk is kept free, for orders and messages. */
export const DISK_RESERVE_BYTES = 512 * 1024 * 1024

/** Besides those two, the few small files that the shop runs on: its settings, and its warnings to the owner. */
const MAY_USE_RESERVE = /^(orders|messages|letters)\/|^[^/]+$/

/** Refuses a write that would take from the reserve. A file may always shrink, so erasing and expiring go on. */
export async function keepReserve(root: string, name: string, bytes: number): Promise<void> {
  if (MAY_USE_RESERVE.test(name)) return
  const disk = await statfs(root).catch(() => undefined)
  // A disk that cannot be asked is left to the write, which names its fault.
  if (!disk || disk.bavail * disk.bsize - bytes >= DISK_RESERVE_BYTES) return
  const path = join(root, name)
  if (bytes <= ((await stat(path).catch(nullIfMissing))?.size ?? 0)) return
  throw new ReserveError(`Not writing ${path}: the last ${DISK_RESERVE_BYTES / 2 ** 20} MB of the disk are for orders`)
}
