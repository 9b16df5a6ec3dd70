import { expect, test } from 'vitest'
import { formatDuration } from './duration.ts'

test.each([
  [0, '0 secs'],
  [42.4, '42 secs'],
  [150, '2 mins 30 secs'],
  [119.7, '2 mins'],
  [9000, '2 hrs 30 mins'],
  [216_000, '2 days 12 hrs'],
])('%d seconds read as "%s"', (seconds, words) => {
  expect(formatDuration(seconds, 'en').replaceAll('\u00a0', ' ')).toBe(words)
})
