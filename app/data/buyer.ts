import type { Customer } from '#domain/order.ts'
import { thisDevice } from './device.ts'
import { DRAFT_PREFIX } from './drafts.ts'
import { putEntry } from './outbox/entry.ts'
import { valueNamed } from './storage/value.ts'

export const storedBuyer = valueNamed<Customer>('buyer')

/** The buyer who asked to be remembered at the last checkout. */
export function readBuyer(device = thisDevice): Promise<Customer | undefined> {
  return storedBuyer.read(device.store)
}

/** Clears a shared tablet. What still has to be sent is hidden and sent, and then erased too. */
export function forgetMe(device = thisDevice): Promise<void> {
  return device.store.keep(async (transaction) => {
    storedBuyer.write(transaction, undefined)
    for (const name of await transaction.keys('values')) {
      if (name.startsWith(DRAFT_PREFIX)) transaction.delete('values', name)
    }
    for (const key of await transaction.keys('cache')) transaction.delete('cache', key)
    for (const entry of await transaction.all('entries')) putEntry(transaction, { ...entry, privacy: 'forgotten' })
  })
}
