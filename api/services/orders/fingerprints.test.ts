import * as v from 'valibot'
import { expect, test } from 'vitest'
import { list } from '#domain/fields.ts'
import { orderRequestSchema } from '#domain/order/order.ts'
import { fingerprintOf } from './idempotency.ts'
import { defaultsIn } from './request-defaults.ts'

test('defaults are found at any depth', () => {
  const schema = v.object({ items: list(v.object({ gloss: v.nullish(v.boolean(), true) }), 1) })
  expect(defaultsIn(schema)).toEqual([['items.gloss', true]])
  expect(Object.fromEntries(defaultsIn(orderRequestSchema))).toMatchObject({ language: 'en', 'items.holder': 'none' })
})

test('a new field changes no fingerprint while it has its default, and tells any other value', () => {
  const defaults = new Map([['items.gloss', true]])
  const withLine = (line) => fingerprintOf({ items: [{ quantity: 1, ...line }] }, defaults)
  expect(withLine({ gloss: true })).toBe(withLine({}))
  expect(withLine({ gloss: false })).not.toBe(withLine({}))
})
