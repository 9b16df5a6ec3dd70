import { randomUUID } from 'node:crypto'
import { readdir, stat, statfs } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DAY_MS } from '#domain/days.ts'
import { DISK_RESERVE_BYTES } from '../store/disk-reserve.ts'
import { SAMPLE_MESSAGE } from '../testing/samples.ts'
import { startShop } from '../testing/test-shop.ts'

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  return { ...real, statfs: vi.fn(real.statfs) }
})

const VISIT = { path: `/${'x'.repeat(299)}`, timeSpent: 1 }

test('at the reserve, orders and messages are stored and other things wait', async () => {
  const shop = await startShop()
  const { folder } = shop.services.stores
  await folder.write('documents/sample', 'sample bytes')
  const withdraw = (orderKey: string) => shop.post('/api/orders/withdrawals', { orderKey })
  vi.mocked(statfs).mockResolvedValue({ ...(await statfs(shop.dataDir)), bsize: 1, bavail: DISK_RESERVE_BYTES })
  onTestFinished(() => void vi.mocked(statfs).mockReset())

  const order = await shop.order()
  expect([order.status, (await shop.post('/api/contact', SAMPLE_MESSAGE)).status]).toEqual([201, 201])
  expect((await withdraw(order.body.key)).status).toBe(201)
  expect((await (await shop.signIn()).get('/api/owner/orders')).body.total).toBe(1)

  const waits = { status: 503, body: { code: 'cannot_store', message: expect.stringContaining('nearly full') } }
  expect(await shop.post('/api/analytics/page-visit', VISIT)).toMatchObject(waits)
  expect(await withdraw(randomUUID())).toMatchObject(waits)
  await expect(folder.write('documents/another', 'sample bytes')).rejects.toThrow('512 MB')
  await folder.write('documents/sample', 'less')

  vi.mocked(statfs).mockReset()
  expect((await shop.post('/api/analytics/page-visit', VISIT)).body.counted).toBe(1)
})

test('visits stop at the day’s bytes, whichever day they claim, and go on the next day', async () => {
  const shop = await startShop({ visitBytesPerDay: 20_000 })
  const send = async (visits: object[]) => (await shop.post('/api/analytics/page-visits', { visits })).body
  for (let again = 0; again < 5; again++) await send(Array(20).fill({ ...VISIT, id: 'a repeat costs nothing' }))
  const daysAgo = (days: number) => ({ ...VISIT, timestamp: new Date(Date.now() - days * DAY_MS) })
  await send(Array.from({ length: 200 }, (_, n) => daysAgo(n % 3)))
  expect(await send([VISIT])).toMatchObject({ counted: 0, skipped: 1 })
  expect((await shop.order()).status).toBe(201)

  const folder = join(shop.dataDir, 'visits')
  const files = await Promise.all((await readdir(folder)).map((name) => stat(join(folder, name))))
  expect(Math.round(files.reduce((sum, { size }) => sum + size, 0) / 1000)).toBe(20)

  vi.setSystemTime(Date.now() + 2 * DAY_MS)
  onTestFinished(() => void vi.useRealTimers())
  expect((await send([VISIT])).counted).toBe(1)
})
