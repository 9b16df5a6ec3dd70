import { expect, test } from 'vitest'
import { check } from '../fields.ts'
import { messageSchema } from './message.ts'

const PERSON = { name: 'Sample Buyer', email: 'buyer@example.org', message: 'Three days in July.' }
const CONTACT = { ...PERSON, company: 'Sample Festival', country: 'Spain' }

test.each([
  ['contact', CONTACT],
  ['contact', { ...CONTACT, subject: 'Delivery' }],
  ['subject', { ...PERSON, subject: 'Consegna' }],
  ['subject', { ...CONTACT, kind: 'SUBJECT', subject: 'Consegna' }],
  ['quote', { ...CONTACT, kind: ' Quote ' }],
])('tells a %s message by its kind or its fields', (kind, body) => {
  expect(check(messageSchema, body)).toMatchObject({ ok: true, value: { kind } })
})

test('an unknown kind is named as the fault', () => {
  expect(check(messageSchema, { ...CONTACT, kind: 'letter' })).toEqual({ ok: false, fields: { kind: 'invalid' } })
})
