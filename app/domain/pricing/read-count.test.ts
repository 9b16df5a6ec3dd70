import { expect, test } from 'vitest'
import { readCount } from './read-count.ts'

test.each(['48000', '48.000', '48,000', '48 000', '48\u202f000', "48'000", ' 48  000 ', '４８０００'])(
  'reads %j',
  (typed) => {
    expect(readCount(typed)).toBe(48_000)
  },
)

test.each(['', '4,5', '48.00', '1.000,000', '-3', '1e3', '48k'])('does not guess at %j', (typed) => {
  expect(readCount(typed)).toBeUndefined()
})
