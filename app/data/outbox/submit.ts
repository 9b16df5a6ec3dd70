import { bytesOf } from '#domain/design/uploads.ts'
import { ARTWORK_BYTES_PER_ORDER, LIMITS } from '#domain/limits.ts'
import { DataError } from '../data-error.ts'
import type { Device } from '../device.ts'
import { isSame } from '../storage/merging.ts'
import type { Reader, Transaction } from '../storage/rows.ts'
import { isStorageError } from '../storage/store.ts'
import { wakeCourier } from './courier.ts'
import { deliverEntry, recordDelivery } from './deliver-entries.ts'
import { type Entry, putEntry } from './entry.ts'

export interface NewEntry<Made extends Entry> {
  /** Makes the entry, or finds the one that an earlier tap made. */
  compose(reader: Reader): Promise<Made> | Made
  /** What changes together with a new entry, such as emptying the cart. */
  alongside?(transaction: Transaction, entry: Made): Promise<void> | void
}

/** Two tries at one submission differ only in these. */
const STAMPS = new Set(['placedAt', 'reference', 'placedOffline'])
const contentOf = ({ path, token, body }: Entry): string =>
  JSON.stringify([path, token, body], (name, value) => (STAMPS.has(name) ? undefined : value))

async function compose<Made extends Entry>(submission: NewEntry<Made>, reader: Reader, device: Device): Promise<Made> {
  const entry = await submission.compose(reader)
  if (new TextEncoder().encode(JSON.stringify(entry.body)).length > LIMITS.bodyBytes) throw new DataError('too_large')
  if (bytesOf(entry.uploads.map(({ file }) => file)) > ARTWORK_BYTES_PER_ORDER) {
    throw new DataError('too_much_artwork')
  }
  const earlier = device.link.unanswered.get(contentOf(entry))
  if (!earlier) return entry
  const stored = await reader.get('entries', earlier.key)
  if (!stored || contentOf(stored) === contentOf(entry)) return { ...entry, key: earlier.key, body: earlier.body }
  dropTries(earlier.key, device)
  return entry
}

function dropTries(key: string, { link }: Device): void {
  for (const [content, tried] of link.unanswered) if (tried.key === key) link.unanswered.delete(content)
}

async function add<Made extends Entry>(
  submission: NewEntry<Made>,
  transaction: Transaction,
  entry: Made,
): Promise<Made> {
  // An earlier try that committed late gives way to the one that the server took.
  const stored = await transaction.get('entries', entry.key)
  if (stored && isSame(stored.body, entry.body)) return entry
  putEntry(transaction, entry)
  await submission.alongside?.(transaction, entry)
  return entry
}

/** Nothing may be shown as waiting that a reload would lose, so without storage only the server's answer counts. */
async function sendUnsaved<Made extends Entry>(
  submission: NewEntry<Made>,
  cause: DataError,
  device: Device,
): Promise<Made> {
  const composed = await compose(submission, device.store, device)
  const content = contentOf(composed)
  // The server may have it although no answer comes, so the next try must carry the same key.
  const entry = (device.link.unanswered.get(content) ?? composed) as Made
  device.link.unanswered.set(content, entry)
  const delivery = await deliverEntry(entry, device)
  if (delivery.outcome === 'failed') throw cause
  if (delivery.outcome === 'refused') {
    dropTries(entry.key, device)
    throw new DataError(delivery.refusal.code === 'key_reused' ? 'already_ordered' : 'refused', delivery.refusal)
  }
  return device.store.saveOrHold(async (transaction) => {
    await add(submission, transaction, entry)
    return (await recordDelivery(transaction, entry, delivery, device)) as Made
  })
}

async function saveOrSend<Made extends Entry>(submission: NewEntry<Made>, device: Device): Promise<Made> {
  let tried: Made | undefined
  try {
    return await device.store.save(async (transaction) => {
      tried = await compose(submission, transaction, device)
      return add(submission, transaction, tried)
    })
  } catch (error) {
    if (!isStorageError(error)) throw error
    // A write that was given up may still commit, so whatever is sent in its place must carry its key.
    if (tried) device.link.unanswered.set(contentOf(tried), tried)
    return sendUnsaved(submission, error, device)
  }
}

/** Saves a submission on the device and has it sent. Online and offline take this one path. */
export async function submit<Made extends Entry>(submission: NewEntry<Made>, device: Device): Promise<Made> {
  const entry = await saveOrSend(submission, device)
  dropTries(entry.key, device)
  wakeCourier(entry.state === 'sent' ? 'bulk' : 'submissions', device)
  return entry
}
