import { artworkTypeOf } from '#domain/design/artwork-type.ts'

/** The shop takes no such file, so it is converted first. */
const HEIC = /^.{4}ftyp(hei[cmsx]|hev[cx]|mif1|msf1)/s

/** One character for each byte. */
export const asText = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes)

/** A file's real media type, read from its first bytes. */
export function fileTypeOf(head: Uint8Array): string | undefined {
  return artworkTypeOf(head) ?? (HEIC.test(asText(head.subarray(0, 12))) ? 'image/heic' : undefined)
}
