import type { ArtworkFile } from '#domain/design/artwork.ts'
import type { Outlines } from '#domain/design/outlines.ts'
import { readOutlines } from '#domain/design/schemas.ts'
import { recent } from './recent.ts'

export type LoadFile = (sha256: string) => Promise<Blob | undefined>

/** Where a design's originals and outlines are kept. */
export interface DesignFiles {
  load: LoadFile
  save(file: Blob, name: string, type: string): Promise<ArtworkFile>
}

const recentOutlines = recent<Outlines>(100)

/** Rejects when the file is not there, or holds no outlines. */
export function loadOutlines(sha256: string, load: LoadFile): Promise<Outlines> {
  return recentOutlines(sha256, async () => {
    const file = await load(sha256)
    const read = file && readOutlines(new Uint8Array(await file.arrayBuffer()))
    if (!read?.ok) throw new Error(`The outlines ${sha256} are not available`)
    return read.value
  })
}
