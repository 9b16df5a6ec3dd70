import { mkdir } from 'node:fs/promises'
import { dirname, extname } from 'node:path'
import sharp, { type Sharp } from 'sharp'

const ENCODINGS: Record<string, (picture: Sharp) => Sharp> = {
  '.png': (picture) => picture.png({ palette: true }),
  '.jpg': (picture) => picture.jpeg({ quality: 86, mozjpeg: true, chromaSubsampling: '4:4:4' }),
  '.avif': (picture) => picture.avif({ quality: 48, effort: 6 }),
}

/** Writes a small file of the kind that the path names. */
export async function savePicture(path: string, picture: Buffer | Sharp): Promise<void> {
  const encode = ENCODINGS[extname(path)]
  if (!encode) throw new Error(`There is no encoding for ${path}`)
  await mkdir(dirname(path), { recursive: true })
  await encode(Buffer.isBuffer(picture) ? sharp(picture) : picture).toFile(path)
}
