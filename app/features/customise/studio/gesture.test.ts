import { expect, test } from 'vitest'
import { CENTRED } from '#domain/design/placement.ts'
import { followFingers } from './gesture.ts'

const AREA = { width: 200, height: 100 }
const at = (x: number, y: number) => ({ x, y })

test('one finger moves the design as far as it moves', () => {
  expect(followFingers(CENTRED, [at(10, 10)], [at(60, 0)], AREA)).toEqual({ ...CENTRED, x: 0.5, y: -0.2 })
})

test('two fingers scale and rotate it', () => {
  const moved = followFingers({ ...CENTRED, rotation: 170 }, [at(-20, 0), at(20, 0)], [at(0, -10), at(0, 10)], AREA)
  expect(moved).toEqual({ ...CENTRED, scale: CENTRED.scale / 2, rotation: -100 })
})
