import { DEFAULT_PRICE_LIST, type PriceList } from '#domain/price-list.ts'
import { type Company, SHIPPED_SNAPSHOT } from '#domain/snapshot.ts'
import type { DataFolder } from './data-folder.ts'
import { Document } from './document.ts'
import { type Identity, openIdentity } from './identity.ts'
import { type LetterStore, openLetters } from './letters.ts'
import { type MessageStore, openMessages } from './messages.ts'
import { OrderStore } from './orders.ts'
import { openWithdrawals, type WithdrawalStore } from './withdrawals.ts'

export interface Stores {
  folder: DataFolder
  identity: Identity
  company: Document<Company>
  priceList: Document<PriceList>
  orders: OrderStore
  withdrawals: WithdrawalStore
  messages: MessageStore
  letters: LetterStore
}

/** The caller holds the folder's lock. */
export async function openStores(folder: DataFolder): Promise<Stores> {
  return {
    folder,
    identity: await openIdentity(folder),
    company: await Document.open(folder, 'company.json', SHIPPED_SNAPSHOT.company),
    priceList: await Document.open(folder, 'price-list.json', DEFAULT_PRICE_LIST),
    orders: await new OrderStore(folder).open(),
    withdrawals: await openWithdrawals(folder),
    messages: await openMessages(folder),
    letters: await openLetters(folder),
  }
}
