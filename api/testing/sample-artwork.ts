import { createHash } from 'node:crypto'

/** Bytes that begin like a PDF and do not repeat, so that a misplaced piece shows. */
export function samplePdf(size: number, seed = 'sample'): Buffer {
  const header = Buffer.from('%PDF-1.7\n')
  return Buffer.concat([
    header,
    createHash('shake128', { outputLength: size - header.length })
      .update(seed)
      .digest(),
  ])
}

export function fileNaming(bytes: Buffer, name = 'logo.pdf', type = 'application/pdf') {
  return { sha256: createHash('sha256').update(bytes).digest('hex'), name, size: bytes.length, type }
}
