import { expect, test } from 'vitest'
import { check } from '../fields.ts'
import { crowdSchema } from './planner-input.ts'

const read = (attendees: string) => check(crowdSchema, { attendees, days: '2' })

test.each(['2500', ' 2500 ', '2,500', '2.500', '2 500', '2\u202f500', '2’500', '２５００', '\u200b2500'])(
  'reads %j as 2500 people',
  (typed) => expect(read(typed)).toEqual({ ok: true, value: { attendees: 2500, days: 2 } }),
)

test.each(['', '0', '-5', '2.5', '25,00', '0.500', '1,000.000', '1e3', 'many', '1000001'])('refuses %j', (typed) => {
  expect(read(typed)).toEqual({ ok: false, fields: { attendees: expect.any(String) } })
})
