import * as v from 'valibot'
import { wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { namedFileSchema } from '../order/paperwork.ts'
import { text, whole } from '../plain.ts'
import type { ArtworkFile } from './artwork.ts'
import { type Design, filesOf } from './design.ts'
import { OUTLINES_NAME, OUTLINES_TYPE } from './outlines.ts'

/** An artwork file travels in pieces of at most this size. */
export const MAX_PIECE_BYTES = 1024 * 1024

export const pieceQuerySchema = v.object({ offset: v.optional(wholeNumber(0, LIMITS.artworkBytes), 0) })

/** The file is stored and verified once all of it is received. */
export const uploadReceiptSchema = v.object({ key: text, receivedBytes: whole })
export type UploadReceipt = v.InferOutput<typeof uploadReceiptSchema>

export const artworkUsageSchema = v.object({
  usedBytes: whole,
  /** What is used plus what may still be taken, under the overall cap and short of the disk reserve. */
  capacityBytes: whole,
  level: v.picklist(['ok', 'nearly_full', 'full']),
})
export type ArtworkUsage = v.InferOutput<typeof artworkUsageSchema>

/** A file that an order names, and how much of it has come. */
export const receivedFileSchema = v.object({ ...namedFileSchema.entries, receivedBytes: whole })
export type ReceivedFile = v.InferOutput<typeof receivedFileSchema>

/** Several lines may name one file, which travels once. */
export function distinctFiles(files: ArtworkFile[]): ArtworkFile[] {
  return [...new Map(files.map((file) => [file.sha256, file])).values()]
}

/** Every file of these designs, once. The outlines come first: they are small, and all that a film needs. */
export function filesOfDesigns(designs: Design[]): ArtworkFile[] {
  const { outlines, originals } = filesOf({ elements: designs.flatMap(({ elements }) => elements) })
  return distinctFiles([
    ...outlines.map((file) => ({ ...file, name: OUTLINES_NAME, type: OUTLINES_TYPE })),
    ...originals,
  ])
}

export function bytesOf(files: Pick<ArtworkFile, 'size'>[]): number {
  return files.reduce((sum, { size }) => sum + size, 0)
}
