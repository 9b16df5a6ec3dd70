import { decodeText } from '../decode-text.ts'

/** How much of a file's start tells its type. An SVG may open with long comments. */
export const SNIFFED_BYTES = 64 * 1024

const SIGNATURES: [type: string, signature: RegExp][] = [
  ['image/png', /^89504e470d0a1a0a/],
  ['image/jpeg', /^ffd8ff/],
  ['image/webp', /^52494646.{8}57454250/],
  ['image/gif', /^474946383[79]61/],
  // Its brand may be any of those that the file lists.
  ['image/avif', /^.{8}66747970(.{8}){0,8}617669(66|73)/],
  // The size of its second header tells it from a text that begins with "BM".
  ['image/bmp', /^424d.{24}(0c|28|34|38|40|6c|7c)000000/],
  ['image/tiff', /^(49492[ab]00|4d4d002[ab])/],
  // An Illustrator file is a PDF, or PostScript if it is old. An EPS may have a binary header.
  ['application/pdf', /^(efbbbf|0a|0d|20)*255044462d/],
  ['application/postscript', /^(25215053|c5d0d3c6)/],
]

/** What a file picker offers. Given extensions alone, an iPad may grey every file out. */
export const ARTWORK_ACCEPT = [...SIGNATURES.map(([type]) => type), 'image/svg+xml', '.ai', '.eps'].join()

const PROLOGUE_PART = /\s*(?:<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<!DOCTYPE[^>[]*(?:\[[\s\S]*?\]\s*)?>)/giy

/** Where an XML document's root element begins. Each part is matched where the last ended, so the cost is linear. */
function startOfRoot(xml: string): number {
  let end = 0
  for (const [part] of xml.matchAll(PROLOGUE_PART)) end += part.length
  return xml.length - xml.slice(end).trimStart().length
}

function isSvg(head: Uint8Array): boolean {
  // The head may end in the middle of a character.
  const text = decodeText(head, { fatal: false })
  return /^<(\w+:)?svg[\s/>]/.test(text.slice(startOfRoot(text)))
}

/** The real media type of a file that may be sent as artwork, read from its first bytes. */
export function artworkTypeOf(head: Uint8Array): string | undefined {
  const hex = Array.from(head.subarray(0, 48), (byte) => byte.toString(16).padStart(2, '0')).join('')
  const known = SIGNATURES.find(([, signature]) => signature.test(hex))
  return known?.[0] ?? (isSvg(head.subarray(0, SNIFFED_BYTES)) ? 'image/svg+xml' : undefined)
}
