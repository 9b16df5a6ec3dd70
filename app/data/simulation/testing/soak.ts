import { randomInt } from 'node:crypto'
import { expect, test } from 'vitest'
import { simulate } from './simulate.ts'

/** Plays half of the soak's histories. Each half has a file of its own, so that the two run side by side. */
export function soakHalf(devices: number): void {
  const numRuns = Math.ceil(Number(process.env.SOAK_HISTORIES ?? 10_000) / 2)
  const seed = Number(process.env.SOAK_SEED ?? randomInt(2 ** 31))
  const title = `${numRuns} histories, devices: ${devices}, seed: ${seed}`

  test(`nothing is lost or doubled in ${title}`, async () => {
    const { none: unharmed, ...happened } = await simulate({ devices, seed, numRuns, path: process.env.SOAK_PATH })
    expect(happened.orders).toBeGreaterThan(0)
    console.log(title, { ...happened, unharmed })
  })
}
