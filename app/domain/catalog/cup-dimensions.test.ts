import { expect, test } from 'vitest'
import { isCup, PRODUCTS } from './catalog.ts'

test.each(PRODUCTS.filter(isCup))('the nominal $model holds its serving with a little headroom', ({ cup }) => {
  const { heightMm, topDiameterMm: top, bottomDiameterMm: bottom } = cup.dimensions
  const brimMl = (Math.PI * heightMm * (top ** 2 + top * bottom + bottom ** 2)) / 12_000
  expect(brimMl / cup.volumeMl).toBeGreaterThan(1.04)
  expect(brimMl / cup.volumeMl).toBeLessThan(1.12)
})
