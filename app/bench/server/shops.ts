import { randomUUID } from 'node:crypto'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { sampleOrder, seededPick } from '#api/demo/samples.ts'
import { newOrder } from '#api/services/orders/new-order.ts'
import { addSampleVisits } from '#api/services/visits/sample-visits.ts'
import { DataFolder } from '#api/store/data-folder.ts'
import { openStores } from '#api/store/stores.ts'
import { type ServerProcess, serveBullcup } from '#api/testing/bullcup-process.ts'
import { validate } from '#api/validate.ts'
import { DAY_MS } from '#domain/days.ts'
import { orderRequestSchema } from '#domain/order/order.ts'

export const OWNER_PASSWORD = 'a password for benchmarks'
const DAYS = 730
const BATCH = 50

/** The same sample orders on every call, spread over two years. */
export function sampleOrders(count: number): { body: object; now: Date }[] {
  const pick = seededPick()
  return Array.from({ length: count }, (_, index) => {
    const now = new Date(Date.now() - DAYS * DAY_MS * (1 - index / count))
    return { body: sampleOrder(pick, index + 1, now), now }
  })
}

/** Fills `cwd/data` through the server's own store, with the orders' e-mails already sent. */
export async function fillShop(cwd: string, orders: number, visits: number): Promise<void> {
  await mkdir(cwd)
  const stores = await openStores(new DataFolder(join(cwd, 'data')))
  const waiting = sampleOrders(orders)
  while (waiting.length > 0) {
    const added = waiting.splice(0, BATCH).map(({ body, now }) =>
      stores.orders.add((sequence) => {
        const order = newOrder(stores, {
          key: randomUUID(),
          sequence,
          request: validate(orderRequestSchema, body),
          now,
        })
        return { ...order, mails: order.mails.map((mail) => ({ ...mail, status: 'sent', attempts: 1 })) }
      }),
    )
    await Promise.all(added)
  }
  await addSampleVisits(stores.visits, visits, DAYS)
}

/** The built server, with its usual logging and e-mail. A snapshot would fall on only one side of a comparison. */
export function serveShop(cwd: string): Promise<ServerProcess> {
  return serveBullcup({ cwd, env: { RATE_LIMIT: 'off', SNAPSHOTS: '0', OWNER_PASSWORD } })
}
