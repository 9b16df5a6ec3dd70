import { expect, test } from 'vitest'
import { check } from '../fields.ts'
import { DESIGN_LIMITS } from './limits.ts'
import { encodeOutlines } from './outlines.ts'
import { contentSchema, designSchema, readOutlines } from './schemas.ts'
import { designOf, PLATE, plateAt } from './testing/sample-design.ts'

const TEXT = { kind: 'text', text: 'Sample', font: 'anton', align: 'center', arc: 0 }

test('a design passes unchanged, and pasted text is cleaned', () => {
  expect(check(designSchema, designOf(plateAt()))).toEqual({ ok: true, value: designOf(plateAt()) })
  expect(check(contentSchema, { ...TEXT, text: ' Espan\u0303a\r\n2030\u200b' })).toMatchObject({
    value: { text: 'España\n2030' },
  })
})

test.each([
  [{ ...TEXT, text: ' \n' }, 'required'],
  [{ ...TEXT, text: 'a'.repeat(301) }, 'too_long'],
  [{ ...TEXT, text: 'a\n'.repeat(13) }, 'too_many'],
  [{ kind: 'qr', text: 'é'.repeat(151) }, 'too_long'],
])('bad text is named: %#', (content, code) => {
  expect(check(contentSchema, content)).toEqual({ ok: false, fields: { text: code } })
})

test('too many elements are refused without one being read', () => {
  const elements = Array.from({ length: DESIGN_LIMITS.elements + 1 })
  Object.defineProperty(elements, 0, { get: () => expect.unreachable() })
  expect(check(designSchema, { name: '', elements })).toEqual({ ok: false, fields: { elements: 'too_many' } })
  expect(check(designSchema, designOf())).toEqual({ ok: false, fields: { elements: 'required' } })
})

test('outlines come back from their bytes, also at the limit', () => {
  expect(readOutlines(encodeOutlines(PLATE))).toEqual({ ok: true, value: PLATE })
  const { grid, points, rings } = DESIGN_LIMITS
  const fullest = {
    ...PLATE,
    width: grid,
    height: grid,
    rings: Array(rings).fill(Array((2 * points) / rings).fill(grid)),
  }
  expect(readOutlines(encodeOutlines(fullest)).ok).toBe(true)
})

test.each([
  [[], { rings: 'required' }],
  [[[0, 0, 1, 1, 2]], { 'rings.0': 'invalid' }],
  [[[0, 0, 1, 1, 2, 101]], { body: 'out_of_range' }],
  [[[0, 0, 1, 1, 2, '3']], { body: 'out_of_range' }],
  [[Array(2 * DESIGN_LIMITS.points + 2).fill(0)], { rings: 'too_many' }],
  [[Array(DESIGN_LIMITS.outlinesBytes).fill(0)], { body: 'too_long' }],
])('bad outlines are refused: %#', (rings, fields) => {
  expect(readOutlines(encodeOutlines({ ...PLATE, rings }))).toEqual({ ok: false, fields })
})

test('a cut-off outlines file is refused', () => {
  expect(readOutlines(encodeOutlines(PLATE).subarray(0, 30))).toEqual({ ok: false, fields: { body: 'invalid' } })
})
