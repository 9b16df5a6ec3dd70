import { join } from 'node:path'
import type { ServerProcess } from '#api/testing/bullcup-process.ts'
import { signIn } from '#api/testing/client.ts'
import { LANGUAGES } from '#domain/language.ts'
import { pathTo, ROUTE_NAMES } from '#domain/site/routes.ts'
import { type Figure, timesAsLong } from '../figure.ts'
import { compare, time, timeOrder } from './load.ts'
import { peakMemory } from './memory.ts'
import { fillShop, OWNER_PASSWORD, serveShop } from './shops.ts'

const ORDER_SAMPLES = 1000
const READ_SAMPLES = 100
const READINGS = {
  Statistics: '/api/analytics/stats',
  Sales: '/api/owner/sales',
  Inbox: '/api/owner/orders',
  Board: '/api/owner/board',
}

/** Each reading follows a new visit and a new order, so that neither side can answer from a cache. */
async function readerOf({ url }: ServerProcess): Promise<(path: string) => () => Promise<number>> {
  const owner = await signIn(url, OWNER_PASSWORD)
  const visit = { path: '/', timeSpent: 5, userAgent: 'Mozilla/5.0 (iPad) Safari/604.1', referrer: '' }
  return (path) => async () => {
    await timeOrder(`${url}/api/orders`)
    await owner.post('/api/analytics/page-visit', visit, { Cookie: '' })
    return time(url + path, owner.headers)
  }
}

async function measure(full: ServerProcess, tenth: ServerProcess, empty: ServerProcess): Promise<Figure[]> {
  const order = (server: ServerProcess) => () => timeOrder(`${server.url}/api/orders`)
  const latency = await compare([order(full), order(empty)], ORDER_SAMPLES, 95)
  await empty.stop()
  const figures = [timesAsLong('Order latency, p95, against an empty store', latency, 1.5)]

  const [readFull, readTenth] = [await readerOf(full), await readerOf(tenth)]
  for (const [what, path] of Object.entries(READINGS)) {
    const medians = await compare([readFull(path), readTenth(path)], READ_SAMPLES, 50)
    figures.push(timesAsLong(`${what}, median, against a tenth of the data`, medians, 2))
  }

  // The memory should include the cache of rendered pages.
  for (const route of ROUTE_NAMES) {
    for (const language of LANGUAGES) await (await fetch(full.url + pathTo(route, language))).arrayBuffer()
  }
  return [...figures, await peakMemory('Peak resident memory', full.pid)]
}

/** How the server bears years of data. */
export async function benchGrowth(folder: string, orders: number, visits: number): Promise<Figure[]> {
  const servers: ServerProcess[] = []
  let startSeconds = 0
  async function serve(name: string, share: number): Promise<ServerProcess> {
    await fillShop(join(folder, name), Math.round(orders * share), Math.round(visits * share))
    const start = performance.now()
    const server = await serveShop(join(folder, name))
    startSeconds = (performance.now() - start) / 1000
    servers.push(server)
    return server
  }

  try {
    const [empty, tenth, full] = [await serve('empty', 0), await serve('tenth', 0.1), await serve('full', 1)]
    const startUp = {
      what: `Start-up, ${orders} orders and ${visits} visits`,
      measured: `${startSeconds.toFixed(1)} s`,
    }
    return [startUp, ...(await measure(full, tenth, empty))]
  } finally {
    await Promise.all(servers.map((server) => server.stop()))
  }
}
