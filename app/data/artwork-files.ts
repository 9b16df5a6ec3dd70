import type { ArtworkFile } from '#domain/design/artwork.ts'
import { type Design, filesOf, type OutlinesFile } from '#domain/design/design.ts'
import { encodeOutlines, OUTLINES_NAME, OUTLINES_TYPE, type Outlines } from '#domain/design/outlines.ts'
import { LIMITS } from '#domain/limits.ts'
import { cleanLine } from '#domain/text.ts'
import { DataError } from './data-error.ts'
import { thisDevice } from './device.ts'
import { filesChosenAt } from './outbox/tidy.ts'
import { sha256Of } from './sha256.ts'

/** How a design or a request refers to these bytes. */
export async function nameFile(bytes: ArrayBuffer, name: string, type: string): Promise<ArtworkFile> {
  const shortName = [...cleanLine(name)].slice(-LIMITS.lineCharacters).join('')
  return { sha256: await sha256Of(bytes), name: shortName || 'artwork', size: bytes.byteLength, type }
}

/**
 * Keeps an original file for the line or the request that will name it.
 * If the device has no room for it, it is held in memory for as long as the page is open.
 */
export async function saveArtworkFile(
  blob: Blob,
  name: string,
  type: string,
  device = thisDevice,
): Promise<ArtworkFile> {
  if (blob.size > LIMITS.artworkBytes) throw new DataError('too_large')
  if (blob.size === 0) throw new DataError('invalid', { fields: { file: 'required' } })
  const bytes = await blob.arrayBuffer()
  const file = await nameFile(bytes, name, type)
  const { sha256 } = file
  await device.store.saveOrHold(async (transaction) => {
    transaction.put('files', sha256, { bytes, type })
    filesChosenAt.write(transaction, { ...(await filesChosenAt.read(transaction)), [sha256]: device.now() })
  })
  return file
}

export async function readArtworkFile(sha256: string, device = thisDevice): Promise<Blob | undefined> {
  const file = await device.store.get('files', sha256)
  return file && new Blob([file.bytes], { type: file.type })
}

export async function saveOutlines(outlines: Outlines, device = thisDevice): Promise<OutlinesFile> {
  const blob = new Blob([encodeOutlines(outlines)])
  const { sha256, size } = await saveArtworkFile(blob, OUTLINES_NAME, OUTLINES_TYPE, device)
  return { sha256, size }
}

/** By their hashes, without those that this device does not hold. */
export async function readOutlinesOf(design: Design, device = thisDevice): Promise<Map<string, Outlines>> {
  const found = new Map<string, Outlines>()
  for (const { sha256 } of filesOf(design).outlines) {
    const file = await device.store.get('files', sha256)
    if (file) found.set(sha256, JSON.parse(new TextDecoder().decode(file.bytes)))
  }
  return found
}
