/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or the old Windows encoding. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes)
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    // Streamed, because Node's one-shot path reads this encoding as Latin-1 and loses €, ’ and Š.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true })
  }
}
