import { expect, test } from 'vitest'
import { rowsOf } from './rows.ts'

const file = { sha256: 'a', name: 'sample.svg', size: 1, type: 'image/svg+xml' }
const CUPS = {
  kind: 'cup',
  productId: 2,
  quantity: 3,
  cupColor: 'Clear',
  inkColor: '485 C',
  holder: 'clip',
  holdersPerBox: 100,
  artwork: { file, text: 'Sample' },
}
const KITS = { kind: 'plain', productId: 6, quantity: 2 }

test('lines that are made alike form one row, with their boxes and holders added up', () => {
  const more = { ...CUPS, quantity: 8, holdersPerBox: 300, artwork: { text: 'Sample', file } }
  expect(rowsOf([CUPS, KITS, more, KITS])).toEqual([
    { ...CUPS, quantity: 11, holdersPerBox: 400, lines: [CUPS, more] },
    { ...KITS, quantity: 4, lines: [KITS, KITS] },
  ])
})

test.each([
  { productId: 3 },
  { cupColor: 'Blue' },
  { inkColor: 'Black C' },
  { holder: 'clipwithcord' },
  { artwork: { file: { ...file, sha256: 'b' }, text: 'Sample' } },
  { artwork: undefined },
])('a line with another %o has its own row', (change) => {
  expect(rowsOf([CUPS, { ...CUPS, ...change }])).toHaveLength(2)
})

test('a line without holders continues the last row of its cup, and none that comes later', () => {
  const [bare, corded] = [
    { ...CUPS, holder: 'none', holdersPerBox: 0 },
    { ...CUPS, holder: 'clipwithcord' },
  ]
  const rows = rowsOf([bare, CUPS, corded, bare, KITS, CUPS, bare, bare])
  expect(rows.map(({ holder, quantity, holdersPerBox }) => [holder, quantity, holdersPerBox])).toEqual([
    ['none', 3, 0],
    ['clip', 12, 200],
    ['clipwithcord', 6, 100],
    [undefined, 2, undefined],
  ])
})
