import type { ArtworkFile } from './artwork.ts'

/** Every answer under `/api` names the data folder's epoch in this header. A restore begins a new epoch. */
export const EPOCH_HEADER = 'Store-Epoch'

/** An artwork file travels in pieces of at most this size. */
export const MAX_PIECE_BYTES = 1024 * 1024

/** The answer to `PUT /api/artwork/{sha256}?offset=`. The file is stored and verified once all of it is received. */
export interface UploadReceipt {
  key?: string | undefined
  receivedBytes: number
}

/** For the owner, from `GET /api/owner/artwork-usage`. */
export interface ArtworkUsage {
  usedBytes: number
  /** What is used plus what may still be taken, under the overall cap and short of the disk reserve. */
  capacityBytes: number
  level: 'ok' | 'nearly_full' | 'full'
}

/** The most that one order's artwork files may come to. */
export const ARTWORK_BYTES_PER_ORDER = 100 * 1024 * 1024

/** A file that an order names, for the owner. */
export type ArtworkArrival = ArtworkFile & { receivedBytes: number }

/** Several lines may name one file, which travels once. */
export function distinctFiles(files: ArtworkFile[]): ArtworkFile[] {
  return [...new Map(files.map((file) => [file.sha256, file])).values()]
}

export function bytesOf(files: Pick<ArtworkFile, 'size'>[]): number {
  return files.reduce((sum, { size }) => sum + size, 0)
}
