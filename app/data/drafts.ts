import { thisDevice } from './device.ts'
import { type Value, valueNamed } from './storage/value.ts'

export const DRAFT_PREFIX = 'draft/'
export const storedDraft = <Fields>(form: string): Value<Fields> => valueNamed(DRAFT_PREFIX + form)

export function readDraft<Fields>(form: string, device = thisDevice): Promise<Fields | undefined> {
  return storedDraft<Fields>(form).read(device.store)
}

export function saveDraft(form: string, fields: object, device = thisDevice): Promise<void> {
  return device.store.keep((transaction) => storedDraft(form).write(transaction, fields))
}

export function clearDraft(form: string, device = thisDevice): Promise<void> {
  return device.store.keep((transaction) => storedDraft(form).write(transaction, undefined))
}
