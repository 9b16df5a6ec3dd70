import { closeDraft, type LockedDraft } from '#domain/order/closing.ts'
import { thisDevice } from './device.ts'
import type { Transaction } from './storage/rows.ts'
import { type Value, valueNamed } from './storage/value.ts'

/** When a draft was last written, and under which opening of its form. It is open for as long as that lasts. */
export interface DraftStamp {
  pass?: string | undefined
  writtenAt: number
  /** A closed draft that was typed over. Its address still opens it, for its writer may be the one who typed. */
  locked?: LockedDraft<object> | undefined
}

const PREFIX = 'draft/'
const storedDraft = <Fields>(form: string): Value<Fields> => valueNamed(PREFIX + form)
const storedStamp = (form: string): Value<DraftStamp> => valueNamed(`${PREFIX}${form}/stamp`)

/** Undefined deletes it. */
export function writeDraft(transaction: Transaction, form: string, fields?: object, stamp?: DraftStamp): void {
  storedDraft(form).write(transaction, fields)
  storedStamp(form).write(transaction, stamp)
}

export async function eraseDrafts(transaction: Transaction): Promise<void> {
  for (const name of await transaction.keys('values')) {
    if (name.startsWith(PREFIX)) transaction.delete('values', name)
  }
}

/** The checkout's draft, the estimate's destination and an order's edit end with their cart. */
export function endCartDrafts(transaction: Transaction): void {
  for (const form of ['checkout', 'estimate', 'edit']) writeDraft(transaction, form, undefined)
}

/** Whoever adds to the cart may be the next buyer, so the checkout's draft then closes. */
export async function followCart(
  transaction: Transaction,
  cart: { isEmpty: boolean; isAddition: boolean },
): Promise<void> {
  if (cart.isEmpty) return endCartDrafts(transaction)
  const stamp = cart.isAddition && (await storedStamp('checkout').read(transaction))
  if (stamp) storedStamp('checkout').write(transaction, { ...stamp, pass: undefined })
}

const PERSONAL_FORMS = ['checkout', 'estimate', 'contact', 'quote']

export async function eraseEndedDrafts(
  transaction: Transaction,
  now: number,
  rememberedAddress?: string,
): Promise<void> {
  for (const form of PERSONAL_FORMS) {
    const [fields, stamp] = await Promise.all([
      storedDraft<object>(form).read(transaction),
      storedStamp(form).read(transaction),
    ])
    if (!fields || !stamp) continue
    const { shown, locked } = closeDraft(fields, { writtenAt: stamp.writtenAt, now, rememberedAddress })
    if (!shown && !locked) writeDraft(transaction, form, undefined)
    else if (stamp.locked && now >= stamp.locked.endsAt)
      writeDraft(transaction, form, fields, { ...stamp, locked: undefined })
  }
}

export function readDraft<Fields>(form: string, device = thisDevice): Promise<Fields | undefined> {
  return storedDraft<Fields>(form).read(device.store)
}

export function readDraftStamp(form: string, device = thisDevice): Promise<DraftStamp | undefined> {
  return storedStamp(form).read(device.store)
}

export function saveDraft(form: string, fields: object, stamp?: DraftStamp, device = thisDevice): Promise<void> {
  return device.store.saveLatest(PREFIX + form, (transaction) => writeDraft(transaction, form, fields, stamp))
}

export function clearDraft(form: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold((transaction) => writeDraft(transaction, form, undefined))
}
