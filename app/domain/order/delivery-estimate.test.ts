import { expect, test } from 'vitest'
import { estimateArrival, timingOf } from './delivery-estimate.ts'

test('shipping counts working days, after two days to reply and fifteen to produce', () => {
  // Monday 1 March: shipped on Thursday 18 March.
  expect(estimateArrival('2027-03-01')).toEqual({ earliest: '2027-03-25', latest: '2027-03-29' })
  // Ready on a Saturday.
  expect(estimateArrival('2027-03-03')).toEqual({ earliest: '2027-03-26', latest: '2027-03-30' })
})

test.each([
  ['2027-02-28', 'past'],
  ['2027-03-01', 'tight'],
  ['2027-04-02', 'tight'],
  ['2027-04-03', 'comfortable'],
])('an event on %s, seen from 1 March, is %s', (eventDate, timing) => {
  expect(timingOf(eventDate, '2027-03-01')).toBe(timing)
})
