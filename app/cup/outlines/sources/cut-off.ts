import { asText } from './file-type.ts'

/** Each follows a file's own lengths to its end, and throws a `RangeError` if they lead past its last byte. */
const WALKS: Record<string, (view: DataView) => void> = {
  'image/png'(view) {
    const END = 0x49454e44
    for (let at = 8; view.getUint32(at + 4) !== END; ) at += 12 + view.getUint32(at)
  },
  'image/jpeg'(view) {
    // Segments are stepped over, since a thumbnail in one has an end marker of its own.
    for (let at = 2; view.getUint16(at) !== 0xffd9; ) {
      const marker = view.getUint16(at)
      const hasLength = marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > 0xffd8)
      at += hasLength ? 2 + view.getUint16(at + 2) : 1
    }
  },
  'image/gif'(view) {
    const tableLength = (flags: number): number => (flags & 128 ? 6 << (flags & 7) : 0)
    const skipBlocks = (from: number): number => {
      let at = from
      while (view.getUint8(at) > 0) at += 1 + view.getUint8(at)
      return at + 1
    }
    // Only the first frame is used.
    let at = 13 + tableLength(view.getUint8(10))
    while (view.getUint8(at) === 0x21) at = skipBlocks(at + 2)
    skipBlocks(at + 11 + tableLength(view.getUint8(at + 9)))
  },
  'image/webp': (view) => view.getUint8(7 + view.getUint32(4, true)),
  'image/bmp': (view) => view.getUint8(Math.max(1, view.getUint32(2, true)) - 1),
  'image/avif'(view) {
    // A length of 0 runs to the end, and one of 1 is too long for 32 bits.
    for (let at = 0; at < view.byteLength && view.getUint32(at) > 1; at += view.getUint32(at)) {
      view.getUint8(at + view.getUint32(at) - 1)
    }
  },
}

const PDF_TAIL = 4096

/** Browsers draw what there is of a cut-off picture, and say nothing. */
export function isCutOff(bytes: Uint8Array, type: string): boolean {
  if (type === 'application/pdf') return !asText(bytes.subarray(-PDF_TAIL)).includes('%%EOF')
  try {
    WALKS[type]?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.length))
    return false
  } catch {
    return true
  }
}
