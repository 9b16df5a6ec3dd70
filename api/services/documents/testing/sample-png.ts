import { crc32, deflateSync } from 'node:zlib'

export interface PngParts {
  width: number
  height: number
  bits: number
  /** 0 is grey, 2 RGB, 3 a palette, 4 grey with alpha and 6 RGB with alpha. */
  colorType: number
  /** Those that go between the header and the pixels, by name. */
  chunks?: Record<string, Buffer>
  /** Each begins with its filter byte. */
  rows: Buffer
}

function chunk([name, content]: [string, Buffer]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), content, Buffer.alloc(4)])
  bytes.writeUInt32BE(content.length)
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4)
  return bytes
}

/** Put together by hand, so that any kind can be made, and a header may claim more than there is. */
export function samplePng({ width, height, bits, colorType, chunks, rows }: PngParts): Buffer {
  const header = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0, bits, colorType, 0, 0, 0)
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  const all = { IHDR: header, ...chunks, IDAT: deflateSync(rows), IEND: Buffer.of() }
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...Object.entries(all).map(chunk)])
}

export const pngClaiming = (width: number, height: number): Buffer =>
  samplePng({ width, height, bits: 8, colorType: 6, rows: Buffer.alloc(5) })
