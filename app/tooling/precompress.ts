import { readdir, readFile, writeFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { brotliCompress, gzip } from 'node:zlib'
import { cached } from './build-cache.ts'

const TEXT_FILE = /^[^.].*\.(js|css|html|svg|webmanifest)$/

/** Compresses each text file once, at the best setting, so that the server never has to. */
export async function precompress(folder: string): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => TEXT_FILE.test(file))
  await Promise.all(
    files.map(async (file) => {
      const path = `${folder}/${file}`
      const content = await readFile(path)
      await writeFile(`${path}.br`, await cached([content], () => promisify(brotliCompress)(content)))
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }))
    }),
  )
}
