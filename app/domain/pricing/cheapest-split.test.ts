import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findProduct, isCup, maxBoxesOf, PRODUCTS, type Product } from '../catalog/catalog.ts'
import { cheapestSplit } from './cheapest-split.ts'
import { boxesCents } from './pricing.ts'

const named = (name: string) => findProduct(PRODUCTS, name) as Product
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

/** Every set of lines that reaches the number, with no line to spare. */
function everySplit(wanted: number, largest: number): number[][] {
  if (wanted <= 0) return [[]]
  return Array.from({ length: largest }, (_, index) => index + 1).flatMap((boxes) =>
    everySplit(wanted - boxes, boxes).map((rest) => [boxes, ...rest]),
  )
}

function expectCheapest(product: Product, wanted: number) {
  const priceOf = (lines: number[]) => sum(lines.map((boxes) => boxesCents(product, boxes)))
  const all = everySplit(wanted, maxBoxesOf(product))
  const lowest = Math.min(...all.map(priceOf))
  const cheapest = all.filter((lines) => priceOf(lines) === lowest)

  const split = cheapestSplit(product, wanted)
  expect(cheapest).toContainEqual(split.lines)
  expect(split.lines).toHaveLength(Math.min(...cheapest.map((lines) => lines.length)))
  expect(split).toMatchObject({ cents: lowest, boxes: sum(split.lines) })
}

test.each(PRODUCTS.filter(isCup))('$model: agrees with brute force from 0 to 30 boxes', (product) => {
  for (let wanted = 0; wanted <= 30; wanted++) expectCheapest(product, wanted)
})

test('agrees with brute force under any price list', () => {
  const mills = fc.integer({ min: 1, max: 2_000_000 })
  const priceList = fc.record({
    unitsPerBox: fc.constantFrom(100, 300, 500, 1000, 2500),
    boxPriceMills: mills,
    boxTableMills: fc.array(mills, { maxLength: 14, size: 'max' }),
  })
  fc.assert(
    fc.property(priceList, fc.integer({ min: 0, max: 24 }), (prices, wanted) =>
      expectCheapest({ ...named('Bullcup35'), ...prices }, wanted),
    ),
    { seed: 25, numRuns: 500 },
  )
})

test('takes one more box where the table makes that cheaper', () => {
  expect(cheapestSplit(named('Bullcup35'), 6)).toEqual({ lines: [7], boxes: 7, cents: 66_060 })
  expect(cheapestSplit(named('Bullcup55'), 7)).toEqual({ lines: [8], boxes: 8, cents: 93_437 })
})

test('leaves a line short where filling it costs more', () => {
  expect(cheapestSplit(named('Bullcup35'), 9)).toEqual({ lines: [7, 2], boxes: 9, cents: 92_520 })
})
