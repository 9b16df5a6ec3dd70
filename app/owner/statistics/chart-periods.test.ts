import { expect, test } from 'vitest'
import { chartPeriods } from './chart-periods.ts'

const today = '2026-03-31'
const on = (day: string) => ({ day, visits: 5, orders: 1 })

test('quiet days have a bar too, up to today', () => {
  const { unit, periods } = chartPeriods([on('2026-03-29')], { from: '2026-03-28', to: '2030-01-01' }, today)
  expect([unit, periods.map(({ visits }) => visits)]).toEqual(['day', [0, 5, 0, 0]])
})

test('a long range is summed by weeks that begin on Monday, and a longer one by months', () => {
  const weekly = chartPeriods([on('2025-06-03'), on('2025-06-08'), on('2025-06-09')], {}, today)
  expect(weekly.periods.slice(0, 2)).toEqual([{ day: '2025-06-02', visits: 10, orders: 2 }, on('2025-06-09')])
  const monthly = chartPeriods([on('2023-01-15')], { from: '1000-01-01' }, today)
  expect([monthly.unit, monthly.periods.length, monthly.periods[0]]).toEqual(['month', 39, on('2023-01-01')])
})
