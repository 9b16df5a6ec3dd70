import { thisDevice } from './device.ts'
import type { Transaction } from './storage/rows.ts'
import { type Value, valueNamed } from './storage/value.ts'

/** Who last wrote a draft, and when. It lies beside the draft, which so keeps its first format. */
export interface DraftStamp {
  tab: string
  writtenAt: number
}

const PREFIX = 'draft/'
const storedDraft = <Fields>(form: string): Value<Fields> => valueNamed(PREFIX + form)
const storedStamp = (form: string): Value<DraftStamp> => valueNamed(`${PREFIX}${form}/stamp`)

/** Undefined deletes it. Without a stamp it is nobody's, and is only offered. */
export function writeDraft(transaction: Transaction, form: string, fields?: object, stamp?: DraftStamp): void {
  storedDraft(form).write(transaction, fields)
  storedStamp(form).write(transaction, stamp)
}

export async function eraseDrafts(transaction: Transaction): Promise<void> {
  for (const name of await transaction.keys('values')) {
    if (name.startsWith(PREFIX)) transaction.delete('values', name)
  }
}

/** The checkout's draft and the estimate's destination end with their cart. */
export function endCartDrafts(transaction: Transaction): void {
  for (const form of ['checkout', 'estimate']) writeDraft(transaction, form, undefined)
}

/** Whoever adds to the cart may be the next buyer, so the checkout's draft is then only offered. */
export function followCart(transaction: Transaction, cart: { isEmpty: boolean; isAddition: boolean }): void {
  if (cart.isEmpty) endCartDrafts(transaction)
  else if (cart.isAddition) storedStamp('checkout').write(transaction, undefined)
}

export function readDraft<Fields>(form: string, device = thisDevice): Promise<Fields | undefined> {
  return storedDraft<Fields>(form).read(device.store)
}

export function readDraftStamp(form: string, device = thisDevice): Promise<DraftStamp | undefined> {
  return storedStamp(form).read(device.store)
}

export function saveDraft(form: string, fields: object, stamp?: DraftStamp, device = thisDevice): Promise<void> {
  return device.store.saveOrHold((transaction) => writeDraft(transaction, form, fields, stamp))
}

export function clearDraft(form: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold((transaction) => writeDraft(transaction, form, undefined))
}
