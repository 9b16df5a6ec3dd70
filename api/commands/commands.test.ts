import { readdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Board } from '#domain/order/board.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { ORDER_STATES } from '#domain/order/order-states.ts'
import { type Launch, runBullcup, serveBullcup } from '../testing/bullcup-process.ts'
import { clientOf, signIn } from '../testing/client.ts'
import { SAMPLE_ORDER } from '../testing/samples.ts'
import { temporaryFolder } from '../testing/test-shop.ts'

const passwordIn = (printed: string) => /password[^:]*: (\S+)/.exec(printed)?.[1] as string

async function serve(how: Launch, words?: string[]) {
  const server = await serveBullcup(how, words)
  onTestFinished(async () => void (await server.stop()))
  return { ...server, order: () => clientOf(() => server.url).post('/api/orders', SAMPLE_ORDER) }
}

test('help lists the commands, and neither it nor a mistake touches the disk', async () => {
  const cwd = await temporaryFolder()
  const { code, stdout } = await runBullcup(['--help'], { cwd })
  expect([code, stdout]).toEqual([0, expect.stringMatching(/demo.*password.*backup.*restore.*check/s)])
  const complaint = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) })
  expect(await runBullcup(['bakup'], { cwd })).toMatchObject(complaint('"bullcup bakup" is not a command'))
  expect(await runBullcup(['backup'], { cwd })).toMatchObject(complaint('There is no shop in'))
  await writeFile(join(cwd, '.env'), '\ufeffSMTP_URL=nonsense\r\nPORT=nonsense\r\n')
  const refused = await runBullcup([], { cwd })
  expect(refused).toMatchObject(complaint('SMTP_URL must be'))
  expect(refused.stderr).not.toContain('PORT')
  expect(await readdir(cwd)).toEqual(['.env'])
})

test('the password is printed once, and a new one ends the sessions of a running server', async () => {
  const cwd = await temporaryFolder()
  const first = await serve({ cwd })
  await first.order()
  expect(await first.stop()).toBe(0)
  expect(first.printed()).toContain('"route":"/api/orders","status":201')
  expect(first.printed()).not.toMatch(/Sample|example\.org/)

  const second = await serve({ cwd })
  expect(second.printed()).not.toContain('password')
  const owner = await signIn(second.url, passwordIn(first.printed()))
  const made = passwordIn((await runBullcup(['password'], { cwd })).stdout)
  expect((await owner.get('/api/owner/orders')).status).toBe(401)
  await signIn(second.url, made)
  expect((await runBullcup(['password', '-'], { cwd }, 'short\n')).code).toBe(1)
  await runBullcup(['password', '-'], { cwd }, 'a chosen password\n')
  await signIn(second.url, 'a chosen password')
})

test('a second server exits and says why, and a killed one holds up nobody', async () => {
  const cwd = await temporaryFolder()
  const first = await serve({ cwd })
  expect(await runBullcup([], { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`already in use by another Bullcup server (process ${first.pid})`),
  })
  const samePort = await runBullcup([], { cwd, env: { DATA_DIR: 'other', PORT: new URL(first.url).port } })
  expect(samePort.stderr).toContain('another program is using it')
  await first.stop('SIGKILL')
  expect((await (await serve({ cwd })).order()).status).toBe(201)
})

test('check finds a damaged file, and a backup made while serving mends it', async () => {
  const [cwd, backups] = [await temporaryFolder(), await temporaryFolder()]
  const server = await serve({ cwd })
  await server.order()
  expect((await runBullcup(['backup', backups], { cwd })).stdout).toContain(`files in ${backups}`)
  expect((await runBullcup(['check', backups], { cwd })).stdout).toContain('is sound')
  await server.stop()

  await writeFile(join(cwd, 'data/orders/000001.json'), '')
  for (const words of [[], ['check'], ['backup']]) {
    const named = { code: 1, stderr: expect.stringContaining('000001.json is damaged') }
    expect(await runBullcup(words, { cwd })).toMatchObject(named)
  }
  expect((await runBullcup(['restore', backups], { cwd })).stdout).toContain('What was there before is kept')
  const { code, stdout } = await runBullcup(['check'], { cwd, env: { RATE_LIMIT: 'off', OWNER_PASSWORD: 'short' } })
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Orders: 1\..*PUBLIC_URL.*RATE_LIMIT.*OWNER_PASSWORD/s)])
})

test('a newer version’s folder is refused untouched', async () => {
  const cwd = await temporaryFolder()
  const newer = '{"format": 99, "data": {}}'
  await writeFile(join(cwd, 'shop.json'), newer)
  expect((await runBullcup([], { cwd, env: { DATA_DIR: '.' } })).stderr).toContain('from a newer version')
  expect([await readdir(cwd), await readFile(join(cwd, 'shop.json'), 'utf8')]).toEqual([['shop.json'], newer])
})

test('the demo fills a folder of its own once, and says that it is one', async () => {
  const cwd = await temporaryFolder()
  await (await serve({ cwd }, ['demo'])).stop()
  const demo = await serve({ cwd }, ['demo'])
  const owner = await signIn(demo.url, passwordIn(demo.printed()))
  expect((await owner.get('/api/owner/overview')).body).toMatchObject({ orders: { total: 26 }, messages: { total: 3 } })
  const orders: InboxOrder[] = (await owner.get('/api/owner/orders?limit=100')).body.items
  expect(new Set(orders.map(({ state }) => state))).toEqual(new Set(ORDER_STATES))
  const board: Board = (await owner.get('/api/owner/board')).body
  const { toRefund, ...work } = board.groups
  expect(toRefund.count).toBe(0)
  for (const [name, { count }] of Object.entries(work)) expect(count, name).toBeGreaterThan(1)
  expect(board.atRisk).toEqual({ toQuote: 0, waiting: 1, toPrint: 0, toShip: 0 })
  const toPrint = orders.find(({ state }) => state === 'approved')
  expect((await owner.get(`/api/owner/orders/${toPrint?.id}/film.pdf`)).status).toBe(200)
  expect((await owner.get('/api/analytics/stats')).body.pageStats.length).toBeGreaterThan(10)
  expect((await owner.get('/api/shop')).body.isDemo).toBe(true)
  expect(await readdir(cwd)).toEqual(['data-demo'])
})
