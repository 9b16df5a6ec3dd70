import { DataFileError } from '../errors.ts'
import { sha256Of } from '../sha256.ts'
import { refuseHalfRestored } from './backup/restore.ts'
import { checkDataFile } from './check-file.ts'
import type { DataFolder } from './data-folder.ts'
import { damagedFile } from './json-file.ts'
import { openLetters } from './letters.ts'
import { liveFiles } from './live-files.ts'
import { openMessages } from './messages.ts'
import { OrderStore } from './orders.ts'
import { openWithdrawals } from './withdrawals.ts'

export interface Inspection {
  files: number
  orders: number | undefined
  messages: number | undefined
  faults: string[]
}

async function inspectFile(folder: DataFolder, name: string): Promise<void> {
  const hashInName = /[0-9a-f]{64}$/.exec(name)?.[0]
  const bytes = hashInName || name.endsWith('.json') ? await folder.read(name) : null
  if (!bytes) return
  if (!hashInName) checkDataFile(folder, name, bytes)
  else if (sha256Of(bytes) !== hashInName) throw damagedFile(folder.pathOf(name), 'it does not match its hash')
}

/** Reads every file and changes none, so it is safe beside a running server. */
export async function inspect(folder: DataFolder): Promise<Inspection> {
  const faults = new Set<string>()
  function note(error: unknown): undefined {
    if (!(error instanceof DataFileError)) throw error
    faults.add(error.message)
  }

  await refuseHalfRestored(folder)
  const names = await liveFiles(folder)
  for (const name of names) await inspectFile(folder, name).catch(note)
  const orders = await new OrderStore(folder).open().catch(note)
  const messages = await openMessages(folder).catch(note)
  await openWithdrawals(folder).catch(note)
  await openLetters(folder).catch(note)
  return {
    files: names.length,
    orders: orders?.index.all.length,
    messages: messages?.index.all.length,
    faults: [...faults],
  }
}
