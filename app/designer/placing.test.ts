import { expect, test } from 'vitest'
import { followFingers, followHandle, followKey, snapped } from './board/gesture.ts'
import { freePlaceIn } from './free-place.ts'
import { stackIn } from './stack.ts'

const AREA = { widthMm: 75, heightMm: 80 }
const BOX = { widthMm: 40, heightMm: 20, xMm: 0, yMm: 0, rotation: 0 }
type Box = typeof BOX

const areApart = (a: Box, b: Box) =>
  Math.abs(a.xMm - b.xMm) >= (a.widthMm + b.widthMm) / 2 || Math.abs(a.yMm - b.yMm) >= (a.heightMm + b.heightMm) / 2
const isInside = (box: Box) =>
  Math.abs(box.xMm) + box.widthMm / 2 <= AREA.widthMm / 2 && Math.abs(box.yMm) + box.heightMm / 2 <= AREA.heightMm / 2

test('one finger moves an element as far as it moves', () => {
  expect(followFingers(BOX, [[10, 10]], [[16, 0]])).toEqual({ ...BOX, xMm: 6, yMm: -10 })
})

test('two fingers size and turn it', () => {
  const moved = followFingers(
    BOX,
    [
      [-20, 0],
      [20, 0],
    ],
    [
      [0, -10],
      [0, 10],
    ],
  )
  expect(moved).toEqual({ ...BOX, widthMm: 20, heightMm: 10, rotation: 90 })
})

test('its corner sizes and turns it about its centre', () => {
  const start = { ...BOX, xMm: 5 }
  expect(followHandle(start, [15, 0], [5, 20])).toEqual({ ...start, widthMm: 80, heightMm: 40, rotation: 90 })
})

test('it snaps to a centre line and a quarter turn only from close by', () => {
  expect(snapped({ ...BOX, xMm: -1, yMm: 3, rotation: 87 }, 1.5)).toEqual({ ...BOX, yMm: 3, rotation: 90 })
  expect(snapped({ ...BOX, rotation: 80 }, 1.5).rotation).toBe(80)
})

test('keys move and turn it, further or the other way with Shift', () => {
  expect(followKey(BOX, 'ArrowLeft', true)).toEqual({ ...BOX, xMm: -5 })
  expect(followKey(BOX, 'R', true)).toEqual({ ...BOX, rotation: -5 })
  expect(followKey(BOX, 'Tab', false)).toBeUndefined()
})

test('a stack is centred, fits the area, and has its marks side by side at the foot', () => {
  const mark = { widthMm: 28, heightMm: 28, isMark: true }
  const boxes = stackIn(AREA, [
    { ...mark },
    { widthMm: 50, heightMm: 56, isMark: false },
    { ...mark },
    { ...BOX, isMark: false },
  ])
  const [first, logo, second, text] = boxes as [Box, Box, Box, Box]
  expect(boxes.every((box) => isInside(box) && boxes.every((other) => other === box || areApart(box, other)))).toBe(
    true,
  )
  expect([logo.xMm, text.xMm, first.xMm + second.xMm]).toEqual([0, 0, expect.closeTo(0)])
  expect(logo.yMm < text.yMm && text.yMm < first.yMm && first.yMm === second.yMm).toBe(true)
})

test('a free place is on the centre line while there is room, and beside the others after that', () => {
  const below = freePlaceIn(AREA, 40, 4, [BOX])
  expect(below).toMatchObject({ xMm: 0, widthMm: 40 })
  expect(areApart(below, BOX) && isInside(below)).toBe(true)

  const column = { ...BOX, widthMm: 20, heightMm: 80 }
  const beside = freePlaceIn(AREA, 28, 1, [column])
  expect(areApart(beside, column) && isInside(beside)).toBe(true)
})
