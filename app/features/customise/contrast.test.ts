import { expect, test } from 'vitest'
import { inkHexOf } from '#cup/cup-tints.ts'
import { CUP_COLORS } from '#domain/catalog/cup-options.ts'
import { isInkTooClose } from './contrast.ts'

test.each([
  ['Red', '485 C', true],
  ['Blue', '285 C', true],
  ['Green', 'Green C', true],
  ['Pink', '211 C', true],
  ['Yellow', 'White C', true],
  ['Orange', '165 C', true],
  ['Blue', 'Reflex Blue C', false],
  ['Red', 'White C', false],
  ['Green', 'White C', false],
  ['Clear', 'White C', false],
] as const)('on a %s cup, %s is too close: %s', (cup, ink, isClose) => {
  expect(isInkTooClose(cup, inkHexOf(ink))).toBe(isClose)
})

test('black stands out on every cup', () => {
  expect(CUP_COLORS.filter((cup) => isInkTooClose(cup, inkHexOf('Black')))).toEqual([])
})
