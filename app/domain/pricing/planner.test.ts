import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PRODUCTS } from '../catalog/catalog.ts'
import { apportion, type Plan, type PlannedEvent, planFor } from './planner.ts'

const NO_DRINKS = { small: 0, soft: 0, long: 0, pint: 0, maxi: 0 }
const EVENT: PlannedEvent = {
  attendees: 500,
  days: 1,
  cupsPerAttendeeDay: 4,
  sparePercent: 10,
  drinks: { ...NO_DRINKS, soft: 1, pint: 3 },
}
const outline = ({ suggestions }: Plan) =>
  suggestions.map(({ product, cupsNeeded, split }) => [product.model, cupsNeeded, split?.lines])

test('turns an event into models, boxes and a price', () => {
  const plan = planFor(PRODUCTS, EVENT)
  expect(outline(plan)).toEqual([
    ['BC35', 550, [2]],
    ['BC55', 1650, [6]],
  ])
  expect(plan).toMatchObject({ cupsNeeded: 2200, cents: 26_460 + 82_507, isLargeVolume: false })
})

test('rounds up to a whole cup, and no further', () => {
  expect(planFor(PRODUCTS, { ...EVENT, attendees: 100, cupsPerAttendeeDay: 1.1, sparePercent: 0 }).cupsNeeded).toBe(110)
  expect(planFor(PRODUCTS, { ...EVENT, attendees: 1 }).cupsNeeded).toBe(5)
})

test('pours a withdrawn model’s drinks into the next size', () => {
  const products = PRODUCTS.map((product) => ({ ...product, withdrawn: ['BC35', 'BC90'].includes(product.model) }))
  const plan = planFor(products, { ...EVENT, drinks: { ...NO_DRINKS, soft: 1, long: 1, maxi: 2 } })
  expect(outline(plan)).toEqual([
    ['BC45', 1100, [4]],
    ['BC55', 1100, [4]],
  ])
})

test('offers a quote past one line, and only a quote past one order', () => {
  expect(planFor(PRODUCTS, { ...EVENT, days: 2 })).toMatchObject({ isLargeVolume: true, cents: expect.any(Number) })
  for (const attendees of [60_000, 1_000_000]) {
    expect(planFor(PRODUCTS, { ...EVENT, attendees })).toMatchObject({ isLargeVolume: true, cents: undefined })
  }
})

test('suggests nothing until a drink is chosen', () => {
  expect(planFor(PRODUCTS, { ...EVENT, drinks: NO_DRINKS }).suggestions).toEqual([])
})

test('shares add up, each within one cup of its exact part', () => {
  const weights = fc.array(fc.nat(10), { maxLength: 5 }).filter((list) => list.some(Boolean))
  fc.assert(
    fc.property(fc.nat(10_000_000), weights, (total, list) => {
      const shares = apportion(total, list)
      const whole = list.reduce((a, b) => a + b)
      expect(shares.reduce((a, b) => a + b)).toBe(total)
      for (const [index, weight] of list.entries()) {
        expect(Math.abs(Number(shares[index]) - (total * weight) / whole)).toBeLessThan(1)
      }
    }),
    { seed: 25 },
  )
})
