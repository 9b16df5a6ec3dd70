import { artworkTypeOf } from '#domain/design/artwork-type.ts'

const SIGNATURES: [type: string, signature: RegExp][] = [
  ['image/gif', /^GIF8[79]a/],
  ['image/avif', /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  ['image/heic', /^.{4}ftyp(hei[cmsx]|hev[cx]|mif1|msf1)/s],
  ['image/bmp', /^BM.{12}[\f(48@l|]\0{3}/s],
  ['image/tiff', /^(II[*+]\0|MM\0[*+])/],
]

/** One character for each byte. */
export const asText = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes)

/** A file's real media type, read from its first bytes. */
export function fileTypeOf(head: Uint8Array): string | undefined {
  const start = asText(head.subarray(0, 48))
  return artworkTypeOf(head) ?? SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
}
