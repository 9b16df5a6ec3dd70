import { expect, test } from 'vitest'
import type { DraftTerms, ProformaDraft } from '#domain/billing/proforma.ts'
import { DEFAULT_VAT } from '#domain/billing/vat.ts'
import type { Customer } from '#domain/order/order.ts'
import { editTerms } from './edit-terms.ts'

const line = { description: 'Cups', boxes: 3, amountCents: 1000, discounted: true }
const tables: ProformaDraft['tables'] = {
  vat: DEFAULT_VAT,
  shipping: [
    { zone: 'eu', upToBoxes: 3, cents: 4000 },
    { zone: 'eu', upToBoxes: 9, cents: 7000 },
  ],
}
const start = {
  lines: [line],
  shippingCents: 4000,
  destination: { country: 'Germany', postcode: '10115' },
  viesConfirmed: false,
  vat: { treatment: 'destination', rate: 19 },
} as DraftTerms
const buyer = { vatNumber: 'DE136695976', country: 'Germany' } as Customer
const after = (...edits: Partial<DraftTerms>[]) =>
  edits.reduce<DraftTerms>((terms, edit) => editTerms(terms, edit, buyer, tables), start)

test('shipping follows the boxes until the owner has typed an amount', () => {
  expect(after({ lines: [line, line] }).shippingCents).toBe(7000)
  expect(after({ shippingCents: 0 }, { lines: [line, line] }).shippingCents).toBe(0)
})

test("VAT follows the destination and the confirmation, and other edits leave the owner's choice", () => {
  expect(after({ viesConfirmed: true }).vat?.treatment).toBe('intra_eu')
  expect(after({ destination: { country: 'Hungary', postcode: '1051' } }).vat?.rate).toBe(27)
  expect(after({ vat: { treatment: 'export', rate: 0 } }, { remark: 'Thanks' }).vat?.treatment).toBe('export')
})
