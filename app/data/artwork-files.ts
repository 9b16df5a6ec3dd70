import type { ArtworkFile } from '#domain/design/artwork.ts'
import { LIMITS } from '#domain/limits.ts'
import { cleanLine } from '#domain/text.ts'
import { DataError } from './data-error.ts'
import { thisDevice } from './device.ts'
import { filesChosenAt } from './outbox/tidy.ts'
import { sha256Of } from './sha256.ts'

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
  const sha256 = await sha256Of(bytes)
  await device.store.saveOrHold(async (transaction) => {
    transaction.put('files', sha256, { bytes, type })
    filesChosenAt.write(transaction, { ...(await filesChosenAt.read(transaction)), [sha256]: device.now() })
  })
  const shortName = [...cleanLine(name)].slice(-LIMITS.lineCharacters).join('')
  return { sha256, name: shortName || 'artwork', size: blob.size, type }
}

export async function readArtworkFile(sha256: string, device = thisDevice): Promise<Blob | undefined> {
  const file = await device.store.get('files', sha256)
  return file && new Blob([file.bytes], { type: file.type })
}
