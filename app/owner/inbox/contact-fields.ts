import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { Customer } from '#domain/order/order.ts'
import { type Item, isOrder } from './boxes.ts'

export type ContactField = keyof Customer

export const CONTACT_LABELS: Record<ContactField, MessageDescriptor> = {
  businessName: msg`Business name`,
  name: msg`Name`,
  email: msg`E-mail`,
  phone: msg`Phone`,
  vatNumber: msg`VAT number`,
  address: msg`Address`,
  postcode: msg`Postcode`,
  city: msg`City`,
  country: msg`Country`,
}

/** An order's or a message's sender, under one set of names. */
export function contactOf(item: Item): Partial<Customer> {
  return 'company' in item ? { ...item, businessName: item.company } : item
}

export function correctableFields(item: Item): ContactField[] {
  return isOrder(item) ? (Object.keys(CONTACT_LABELS) as ContactField[]) : ['email']
}
