import { drawBitmap, toPng } from '#cup/print/canvas.ts'
import { BlankDesignError, designOfFile } from '#cup/print/design.ts'
import { saveArtworkFile } from '#data/artwork-files.ts'
import { decodeText, encodingOf } from '#domain/decode-text.ts'
import type { Artwork } from '#domain/design/artwork.ts'
import { artworkTypeOf, SNIFFED_BYTES } from '#domain/design/artwork-type.ts'
import { CENTRED } from '#domain/design/placement.ts'
import { LIMITS } from '#domain/limits.ts'
import { rememberDesign } from './use-design.ts'

export type FileFault =
  'empty' | 'too_large' | 'unsupported' | 'heic' | 'damaged' | 'blank' | 'unreadable' | 'not_utf8' | 'not_utf16'
type Reading = { artwork: Artwork } | { fault: FileFault }

const HEIC_BRAND = /^.{4}ftyp(hei[cmsx]|hev[cx]|mif1|msf1)/s
const CONVERTED_PIXELS = 2560

/** Only Safari decodes HEIC, so the copy that travels is a PNG, which the owner can open anywhere. */
async function readHeic(file: File): Promise<Reading> {
  const drawn = await drawBitmap(file, CONVERTED_PIXELS).catch(() => undefined)
  if (!drawn) return { fault: 'heic' }
  return readContent(new File([await toPng(drawn.pen.canvas)], `${file.name}.png`))
}

function encodingFaultOf(bytes: Uint8Array): FileFault | undefined {
  try {
    decodeText(bytes)
    return undefined
  } catch {
    return encodingOf(bytes) === 'UTF-8' ? 'not_utf8' : 'not_utf16'
  }
}

async function readContent(file: File): Promise<Reading> {
  if (file.size === 0) return { fault: 'empty' }
  if (file.size > LIMITS.artworkBytes) return { fault: 'too_large' }
  const head = new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer())
  const type = artworkTypeOf(head)
  if (!type)
    return HEIC_BRAND.test(String.fromCharCode(...head.slice(0, 12))) ? readHeic(file) : { fault: 'unsupported' }
  if (!type.startsWith('image/')) return { artwork: { file: await saveArtworkFile(file, file.name, type) } }
  const fault = type === 'image/svg+xml' && encodingFaultOf(new Uint8Array(await file.arrayBuffer()))
  if (fault) return { fault }

  const design = designOfFile(file, type)
  try {
    await design
  } catch (error) {
    return { fault: error instanceof BlankDesignError ? 'blank' : 'damaged' }
  }
  const artwork = { file: await saveArtworkFile(file, file.name, type), placement: CENTRED }
  rememberDesign(artwork, design)
  return { artwork }
}

/** Judges a file by its bytes, whatever its name, and keeps it on the device if it can be used. */
export function readFile(file: File): Promise<Reading> {
  return readContent(file).catch(() => ({ fault: 'unreadable' }))
}
