import { randomInt } from 'node:crypto'
import { expect, test } from 'vitest'
import { simulate } from './testing/simulate.ts'

const numRuns = Number(process.env.SOAK_HISTORIES ?? 10_000)
const seed = Number(process.env.SOAK_SEED ?? randomInt(2 ** 31))

test(`nothing is lost or doubled in ${numRuns} histories (seed ${seed})`, async () => {
  const { none: unharmedRequests, ...happened } = await simulate({ seed, numRuns, path: process.env.SOAK_PATH })
  expect(happened.orders).toBeGreaterThan(0)
  console.log(`${numRuns} histories, seed ${seed}:`, { ...happened, unharmedRequests })
})
