import { liveQuery } from 'dexie'
import { closeDraft, type LockedDraft } from '#domain/order/closing.ts'
import type { Customer } from '#domain/order/order.ts'
import { cartPlacedAs, storedCart } from './cart.ts'
import { storedDesigns } from './designs.ts'
import { thisDevice } from './device.ts'
import { type DraftStamp, eraseDrafts, readDraft, readDraftStamp, writeDraft } from './drafts.ts'
import { type Entry, isSettled, putEntry } from './outbox/entry.ts'
import type { Transaction } from './storage/rows.ts'
import { valueNamed } from './storage/value.ts'

export const storedBuyer = valueNamed<Customer>('buyer')
const forgottenAt = valueNamed<number>('forgotten-at')

/** The buyer who asked to be remembered at the last checkout. */
export function readBuyer(device = thisDevice): Promise<Customer | undefined> {
  return storedBuyer.read(device.store)
}

export interface FoundDraft<Fields> {
  rememberedAddress?: string | undefined
  shown?: Fields | undefined
  locked?: LockedDraft<Fields> | undefined
  /** The opening under which what is shown was written, and when. */
  pass?: string | undefined
  writtenAt?: number | undefined
}

/** A draft as whoever has that pass may see it. */
export async function findDraft<Fields extends object>(
  form: string,
  pass: string | undefined,
  isPersonal = true,
  device = thisDevice,
): Promise<FoundDraft<Fields>> {
  const [saved, stamp, buyer] = await Promise.all([
    readDraft<Fields>(form, device),
    readDraftStamp(form, device),
    readBuyer(device),
  ])
  const [now, rememberedAddress] = [Date.now(), buyer?.email]
  const locked = stamp?.locked && now < stamp.locked.endsAt ? (stamp.locked as LockedDraft<Fields>) : undefined
  if (!isPersonal || (pass && stamp?.pass === pass)) return { rememberedAddress, shown: saved, ...stamp, locked }
  const left = saved && closeDraft(saved, { writtenAt: stamp?.writtenAt ?? now, now, rememberedAddress })
  return { rememberedAddress, locked, ...left }
}

/** Fills in the checkout from an earlier order. Someone else's wish to be remembered is not this buyer's. */
export async function fillCheckout(
  transaction: Transaction,
  details: { email: string },
  stamp: DraftStamp,
): Promise<void> {
  const remember = (await storedBuyer.read(transaction))?.email === details.email
  writeDraft(transaction, 'checkout', { remember, ...details }, stamp)
}

/** Erases the buyer, with drafts, designs, private pages, the entries chosen and the artwork that no other entry needs. */
export async function forgetIn(transaction: Transaction, isTheirs: (entry: Entry) => boolean): Promise<void> {
  storedBuyer.write(transaction, undefined)
  storedDesigns.write(transaction, undefined)
  await eraseDrafts(transaction)
  for (const key of await transaction.keys('cache')) transaction.delete('cache', key)
  const needed = new Set<string>()
  for (const entry of await transaction.all('entries')) {
    if (isTheirs(entry)) putEntry(transaction, { ...entry, privacy: 'forgotten' })
    if (!isTheirs(entry) || !isSettled(entry)) for (const { file } of entry.uploads) needed.add(file.sha256)
  }
  for (const sha256 of await transaction.keys('files')) {
    if (!needed.has(sha256)) transaction.delete('files', sha256)
  }
}

/** Clears a shared tablet. What still has to be sent is hidden and sent, and then erased too. */
export function forgetMe(device = thisDevice): Promise<void> {
  return device.store.saveOrHold(async (transaction) => {
    storedCart.write(transaction, undefined)
    cartPlacedAs.write(transaction, undefined)
    forgottenAt.write(transaction, device.now())
    await forgetIn(transaction, () => true)
  })
}

/** Calls back once any tab has pressed "Forget my details" after that time. Returns the way to stop. */
export function watchForgetting(since: number, onForgotten: () => void): () => void {
  let latest = since
  const watch = liveQuery(async () => forgottenAt.read(thisDevice.store)).subscribe((time = 0) => {
    // A time ahead of the clock dates from before the clock was put back.
    if (time <= latest || time > thisDevice.now()) return
    latest = time
    onForgotten()
  })
  return () => watch.unsubscribe()
}
