import { createHash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'

/** A new install empties it, so a result never outlives the tool that made it. */
const FOLDER = 'node_modules/.cache/bullcup'

/** Keeps a slow step's result from one build or test run to the next. It must follow from its inputs alone. */
export async function cached(inputs: (string | Buffer)[], make: () => Promise<string | Buffer>): Promise<Buffer> {
  const hash = createHash('sha256').update(String(make))
  for (const input of inputs) hash.update('\0').update(input)
  const path = `${FOLDER}/${hash.digest('hex')}`
  if (!existsSync(path)) {
    const draft = `${path}.${randomUUID()}`
    await mkdir(FOLDER, { recursive: true })
    await writeFile(draft, await make())
    await rename(draft, path)
  }
  return readFile(path)
}
