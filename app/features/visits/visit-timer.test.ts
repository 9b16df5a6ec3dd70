import { expect, test } from 'vitest'
import { VisitTimer } from './visit-timer.ts'

test('a stay ends when the page is left or hidden, and hidden time does not count', () => {
  const timer = new VisitTimer('/', 0)
  expect(timer.enter('/', 500, false)).toBeUndefined()
  expect(timer.enter('/wash', 3000, false)).toEqual({ path: '/', since: 0, until: 3000 })
  expect(timer.hide(5000)).toEqual({ path: '/wash', since: 3000, until: 5000 })
  expect(timer.hide(5001)).toBeUndefined()
  expect(timer.enter('/rfid', 6000, false)).toBeUndefined()
  timer.show(60_000)
  timer.show(60_500)
  expect(timer.hide(61_000)).toEqual({ path: '/rfid', since: 60_000, until: 61_000 })
})

test('a redirect is not a visit', () => {
  const timer = new VisitTimer('/', 0)
  expect(timer.enter('/es', 300, true)).toBeUndefined()
  expect(timer.enter('/de', 4000, true)).toEqual({ path: '/es', since: 0, until: 4000 })
})
