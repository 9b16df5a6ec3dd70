const ENCODING_OF_MARK: Record<string, string> = { '255,254': 'UTF-16LE', '254,255': 'UTF-16BE' }

/** UTF-8, unless a byte order mark says UTF-16. Bytes that are not valid throw an error that names the encoding. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(ENCODING_OF_MARK[bytes.subarray(0, 2).join()], { fatal: true }).decode(bytes)
}
