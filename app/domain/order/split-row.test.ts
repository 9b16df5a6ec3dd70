import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findProduct, maxBoxesOf, PRODUCTS, type Product } from '../catalog/catalog.ts'
import { check } from '../fields.ts'
import { boxesCents, priceCart } from '../pricing/pricing.ts'
import { type CartLine, cartLineSchema } from './cart-line.ts'
import { rowsOf } from './rows.ts'
import { boxRangeOf, rowCents, splitRow, splitRows } from './split-row.ts'
import { anyCart } from './testing/any-cart.ts'

const BC35 = findProduct(PRODUCTS, 'Bullcup35') as Product
const BC55 = findProduct(PRODUCTS, 'Bullcup55') as Product
const CUPS = { productId: BC55.id, cupColor: 'Clear', inkColor: 'Black C', holder: 'none', holdersPerBox: 0 }
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0)

const mills = fc.integer({ min: 1, max: 2_000_000 })
const anyPrices = fc.record({ boxPriceMills: mills, boxTableMills: fc.array(mills, { maxLength: 8, size: 'max' }) })
const anyCatalog = fc.oneof(
  fc.constant(PRODUCTS),
  anyPrices.map((prices) => PRODUCTS.map((product) => ({ ...product, ...prices }))),
)

/** Up to a full order of few looks, so that most lines have a twin. */
const crowdedCart = fc
  .array(anyCart, { minLength: 1, maxLength: 20, size: 'max' })
  .map((carts) => carts.flat().slice(0, 100))
  .map((lines) =>
    lines.map((line) =>
      line.cupColor === 'N/A'
        ? line
        : { ...line, cupColor: 'Clear', inkColor: 'Black C', ...(line.cupColor === 'Red' && { fillLineMl: 200 }) },
    ),
  )

/** The boxes of each cup and its holders of each type, counted without the code under test. */
function goodsIn(lines: CartLine[]) {
  const goods: Record<string, number> = {}
  for (const { productId, cupColor, inkColor, fillLineMl, quantity, holder, holdersPerBox } of lines) {
    const cup = [productId, cupColor, inkColor, fillLineMl].join()
    goods[cup] = (goods[cup] ?? 0) + quantity
    if (holdersPerBox > 0) goods[cup + holder] = (goods[cup + holder] ?? 0) + holdersPerBox
  }
  return goods
}

test('grouping and splitting never raise a total, and never lose a box or a holder', () => {
  fc.assert(
    fc.property(anyCatalog, crowdedCart, fc.integer({ min: 0, max: 100 }), (products, cart, percent) => {
      const before = priceCart(products, cart, percent)
      const rows = rowsOf(before.lines)
      expect(sum(rows.map(({ totalCents }) => totalCents))).toBe(before.subtotalCents)
      expect(goodsIn(rows)).toEqual(goodsIn(cart))

      const split = splitRows(products, cart)
      expect(split.length).toBeLessThanOrEqual(100)
      expect(split.map((line) => check(cartLineSchema, line))).toEqual(split.map((value) => ({ ok: true, value })))
      expect(goodsIn(split)).toEqual(goodsIn(cart))
      const after = priceCart(products, split, percent)
      expect(after.totalCents).toBeLessThanOrEqual(before.totalCents)

      const again = rowsOf(after.lines)
      expect(again.map((row) => goodsIn([row]))).toEqual(rows.map((row) => goodsIn([row])))
      for (const [index, row] of again.entries()) expect(row.totalCents).toBeLessThanOrEqual(rows[index].totalCents)
    }),
    { seed: 15, numRuns: 100 },
  )
})

function everySplit(boxes: number, largest: number): number[][] {
  if (boxes === 0) return [[]]
  return Array.from({ length: Math.min(boxes, largest) }, (_, index) => index + 1).flatMap((line) =>
    everySplit(boxes - line, line).map((rest) => [line, ...rest]),
  )
}

test('no other lines that carry the boxes and the holders cost less, under any price list', () => {
  const upTo = (max: number) => fc.integer({ min: 1, max })
  fc.assert(
    fc.property(anyPrices, upTo(22), upTo(25), upTo(12), (prices, quantity, packs, mostLines) => {
      const product = { ...BC55, ...prices }
      const row = { ...CUPS, quantity, holder: 'clip', holdersPerBox: packs * 100 }
      const possible = everySplit(quantity, maxBoxesOf(product))
        .filter(({ length }) => length <= mostLines && length * 5 >= packs)
        .map((lines) => sum(lines.map((boxes) => boxesCents(product, boxes))) + packs * 1000)
      const lowest = possible.length > 0 ? Math.min(...possible) : undefined
      const lines = splitRow(product, row, mostLines)
      expect(lines && priceCart([product], lines).totalCents).toBe(lowest)
      expect(rowCents(product, row, mostLines)).toBe(lowest)
    }),
    { seed: 15, numRuns: 300 },
  )
})

test('48,000 pints with 300 clips are twenty full lines and still one row', () => {
  const lines = splitRow(BC55, { ...CUPS, quantity: 160, holder: 'clip', holdersPerBox: 300 })
  expect(lines.map(({ quantity }) => quantity)).toEqual(Array(20).fill(8))
  expect(rowsOf(priceCart(PRODUCTS, lines).lines)).toMatchObject([
    { quantity: 160, holder: 'clip', holdersPerBox: 300, totalCents: 20 * 93_437 + 3000 },
  ])
})

test('a row reaches the limit of an order, and no further', () => {
  const row = { ...CUPS, productId: BC35.id, quantity: boxRangeOf(BC35).most }
  expect(splitRow(BC35, row)).toHaveLength(100)
  expect(splitRow(BC35, { ...row, quantity: 801 })).toBeUndefined()
  expect(splitRows(PRODUCTS, [row, { ...CUPS, quantity: 1 }])).toBeUndefined()
})
