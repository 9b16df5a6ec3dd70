import { expect, test } from 'vitest'
import { designedLinesOf, gapsOf, groupByDesign, groupByLook } from './design-groups.ts'

const CUP = { kind: 'cup', productId: 2, cupColor: 'Clear', inkColor: '485 C', holder: 'none' }
const DESIGNS = [
  { name: 'First', elements: [] },
  { name: 'Second', elements: [] },
]

const lines = designedLinesOf(
  [
    { kind: 'plain', productId: 6 },
    { ...CUP, designId: 1 },
    { ...CUP, designId: 1, holder: 'lanyard' },
    { ...CUP, designId: 1, cupColor: 'Pink' },
    { ...CUP, designId: 1, productId: 4 },
    { ...CUP, designId: 1, inkColor: 'Black C' },
    { ...CUP, designId: 2, artwork: { text: 'Sample' } },
    { ...CUP, artwork: { text: 'Sample' } },
    { ...CUP, artwork: { text: 'Sample' }, holder: 'clip' },
    CUP,
    CUP,
  ].map((line, index) => ({ ...line, id: `id${index + 1}` })),
  DESIGNS,
)
const numbersOf = (some) => some.map(({ number }) => number)

test('lines are grouped by their design, which prints instead of their artwork', () => {
  const groups = groupByDesign(lines)
  expect(groups.map((group) => numbersOf(group.lines))).toEqual([[2, 3, 4, 5, 6], [7], [8, 9], [10]])
  expect(groups.map((group) => group.lines[0].design?.name)).toEqual(['First', 'Second', undefined, undefined])
})

test('another model, cup colour or ink needs a picture of its own, and another holder does not', () => {
  expect(groupByLook(lines).map((group) => numbersOf(group.lines))).toEqual([[2, 3], [4], [5], [6], [7], [8, 9], [10]])
})

test('a mock-up misses the lines that it left out, and those whose design has changed since', () => {
  const covers = [{ lineId: 'id2', designId: 1 }, { lineId: 'id7' }, { lineId: 'id8' }]
  const { leftOut, changed } = gapsOf({ covers, leftOutLineIds: ['id3', 'id11'] }, lines)
  expect([numbersOf(leftOut), numbersOf(changed)]).toEqual([[3, 10], [7]])
})
