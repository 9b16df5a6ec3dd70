import { expect, test } from 'vitest'
import { type ShippingRate, shippingFor, zoneOf } from './shipping.ts'

test.each([
  ['Spain', '46001', 'mainland'],
  ['Spain', '7001', 'balearics'],
  ['Spain', '52001', 'canaries'],
  ['Portugal', '1000-001', 'neighbours'],
  ['Portugal', '9000-018', 'portuguese_islands'],
  ['Portugal', '9500-150', 'portuguese_islands'],
  ['Austria', '6991', 'eu'],
  ['IR', 'D02 X285', undefined],
  ['France', '97400', 'world'],
  ['Estonia', '10111', 'eu'],
  ['Mongolia', '14200', 'world'],
  ['Atlantis', '1', undefined],
])('%s %s is in the zone %s', (country, postcode, zone) => {
  expect(zoneOf({ country, postcode })).toBe(zone)
})

test('the smallest band that holds the order applies, and nothing is guessed past the table', () => {
  const rates: ShippingRate[] = [
    { zone: 'eu', upToBoxes: 10, cents: 9000 },
    { zone: 'eu', upToBoxes: 3, cents: 0 },
  ]
  const costs = [3, 4, 10, 11].map((boxes) => shippingFor(rates, { country: 'DE', postcode: '10115' }, boxes))
  expect(costs).toEqual([0, 9000, 9000, null])
  expect(shippingFor(rates, { country: 'ES', postcode: '46001' }, 1)).toBeNull()
})
