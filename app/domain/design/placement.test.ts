import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isCup, PRODUCTS } from '../catalog/catalog.ts'
import { check } from '../fields.ts'
import { artworkSchema } from './artwork.ts'
import { CENTRED, keepInside, printedSize, sideOf, wrapDegrees } from './placement.ts'

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true })
const sides = PRODUCTS.filter(isCup).map(({ cup }) => sideOf(cup.dimensions))
const wishes = fc.record({ x: between(-5, 5), y: between(-5, 5), scale: between(0, 9), rotation: between(-180, 180) })

test('whatever a gesture asks for, every corner stays in the print area and the order accepts it', () => {
  const property = fc.property(fc.constantFrom(...sides), between(0.001, 1000), wishes, (side, aspect, wish) => {
    const placement = keepInside(side, aspect, { ...CENTRED, ...wish })
    const { widthMm, heightMm } = printedSize(side, aspect, placement.scale)
    const [cos, sin] = [Math.cos((placement.rotation * Math.PI) / 180), Math.sin((placement.rotation * Math.PI) / 180)]
    for (const dx of [-widthMm, widthMm]) {
      for (const dy of [-heightMm, heightMm]) {
        expect(Math.abs(placement.x * side.widthMm + dx * cos - dy * sin)).toBeLessThan(side.widthMm + 1e-6)
        expect(Math.abs(placement.y * side.heightMm + dx * sin + dy * cos)).toBeLessThan(side.heightMm + 1e-6)
      }
    }
    expect(check(artworkSchema, { text: 'Fest', placement }).ok).toBe(true)
    expect(keepInside(side, aspect, placement)).toEqual(placement)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('a placement that fits is left alone', () => {
  const placement = { ...CENTRED, x: 0.2, y: -0.3, scale: 0.4, rotation: 30 }
  for (const side of sides) expect(keepInside(side, 2, placement)).toEqual(placement)
})

test('an angle wraps round to the same direction', () => {
  expect([190, -190, 725, 45].map(wrapDegrees)).toEqual([-170, 170, 5, 45])
})
