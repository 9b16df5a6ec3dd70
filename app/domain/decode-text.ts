const ENCODING_OF_MARK: Record<string, string> = { '255,254': 'UTF-16LE', '254,255': 'UTF-16BE' }

/** UTF-8, unless a byte order mark says UTF-16. */
export const encodingOf = (bytes: Uint8Array): string => ENCODING_OF_MARK[bytes.subarray(0, 2).join()] ?? 'UTF-8'

/** Bytes that are not valid throw an error that names the encoding. Without `fatal`, each becomes U+FFFD. */
export function decodeText(bytes: Uint8Array, { fatal = true } = {}): string {
  return new TextDecoder(encodingOf(bytes), { fatal }).decode(bytes)
}
