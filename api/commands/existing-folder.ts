import type { Config } from '../config.ts'
import { OperatorError } from '../errors.ts'
import { DataFolder } from '../store/data-folder.ts'

/** A command run from the wrong place must not report that all is well with nothing. */
export async function existingFolder({ dataDir }: Config): Promise<DataFolder> {
  const folder = new DataFolder(dataDir)
  if ((await folder.list('')).some((name) => name === 'shop.json' || name === 'orders')) return folder
  throw new OperatorError(`There is no shop in ${dataDir}. Set DATA_DIR, or start the server once.`)
}
