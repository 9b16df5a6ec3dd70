import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { seededPick } from './demo/samples.ts'
import { DataFolder } from './store/data-folder.ts'
import { inspect } from './store/inspect.ts'
import { OrderStore } from './store/orders.ts'
import { serveBullcup } from './testing/bullcup-process.ts'
import { clientOf } from './testing/client.ts'
import { SAMPLE_ORDER } from './testing/samples.ts'
import { temporaryFolder } from './testing/test-shop.ts'

const KILLS = Number(process.env.SOAK_KILLS ?? 200)
const CLIENTS = 8
const DELAYS_MS = Array.from({ length: 300 }, (_, delay) => delay)

test(`every acknowledged order is there once after ${KILLS} kills`, async () => {
  const how = { cwd: await temporaryFolder(), env: { RATE_LIMIT: 'off', LOG_LEVEL: 'silent' } }
  const pick = seededPick()
  const acknowledged = new Map<string, string>()
  const inDoubt: string[] = []
  let cutOff = 0

  /** Like a device, it sends an order again until it has an answer. */
  async function send(url: string, key: string): Promise<boolean> {
    const sent = clientOf(() => url).post('/api/orders', SAMPLE_ORDER, { 'Idempotency-Key': key })
    const answer = await sent.catch(() => undefined)
    if (!answer) {
      inDoubt.push(key)
      cutOff++
      return false
    }
    expect(answer.status).toBe(201)
    acknowledged.set(key, answer.body.id)
    return true
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const server = await serveBullcup(how)
    const sendNext = () => send(server.url, inDoubt.pop() ?? randomUUID())
    // A cold server is slow. The kill should fall among writes, and not before the first.
    await Promise.all(Array.from({ length: CLIENTS }, sendNext))
    const streams = Array.from({ length: CLIENTS }, async () => {
      while (await sendNext());
    })
    await sleep(pick(DELAYS_MS))
    await server.stop('SIGKILL')
    await Promise.all(streams)
  }
  const server = await serveBullcup(how)
  for (const key of inDoubt.splice(0)) await send(server.url, key)
  await server.stop()

  const folder = new DataFolder(join(how.cwd, 'data'))
  const stored = (await new OrderStore(folder).open()).index.all
  expect(stored).toHaveLength(acknowledged.size)
  expect(new Map(stored.map(({ key, id }) => [key, id]))).toEqual(acknowledged)
  expect((await inspect(folder)).faults).toEqual([])
  console.log(`${KILLS} kills, ${cutOff} requests cut off, ${stored.length} orders acknowledged and stored once`)
})
