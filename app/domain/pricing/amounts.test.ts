import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LANGUAGES } from '../language.ts'
import { readAmount, writeAmount } from './amounts.ts'

test.each([
  ['45', 2, 'en', 4500],
  [' 45,5 € ', 2, 'en', 4550],
  ['45.50', 2, 'es', 4550],
  [',5', 2, 'fr', 50],
  ['100,– €', 2, 'de', 10_000],
  ['1.234,50', 2, 'en', 123_450],
  ['€1,234.50', 2, 'de', 123_450],
  ['1\u202f234,50', 2, 'fr', 123_450],
  ['1.234', 2, 'es', 123_400],
  ['1,234,567', 2, 'es', 123_456_700],
  ['315,024', 3, 'es', 315_024],
  ['0.125', 3, 'es', 125],
  ['315.024', 3, 'es', undefined],
  ['1.234', 2, 'en', undefined],
  ['1.234.5', 2, 'en', undefined],
  ['-5', 2, 'en', undefined],
  ['1e3', 2, 'en', undefined],
  ['€', 2, 'en', undefined],
] as const)('%s with %d decimals in %s is %s', (typed, decimals, language, amount) => {
  expect(readAmount(typed, decimals, language)).toBe(amount)
})

test('what is written is read back', () => {
  const cases = [fc.nat(100_000_000), fc.integer({ min: 0, max: 3 }), fc.constantFrom(...LANGUAGES)] as const
  fc.assert(
    fc.property(...cases, (amount, decimals, language) => {
      expect(readAmount(writeAmount(amount, decimals, 0, language), decimals, language)).toBe(amount)
    }),
    { seed: 7, numRuns: 1000 },
  )
})
