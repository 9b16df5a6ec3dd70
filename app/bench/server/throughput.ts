import { copyFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type ServerProcess, serveBullcup } from '#api/testing/bullcup-process.ts'
import type { Figure } from '../figure.ts'
import { installPeers } from '../peers.ts'
import { ordersPerSecond } from './load.ts'
import { fillShop, sampleOrders, serveShop } from './shops.ts'

const CLIENTS = 32
const PEERS = { lowdb: '7', 'json-server': '0.17' }

/** The peers hold the orders as they were posted, which is less than the shop keeps of each. Neither syncs. */
async function servePeer(cwd: string, peer: string, stored: number): Promise<ServerProcess> {
  const orders = sampleOrders(stored).map(({ body }, index) => ({ ...body, id: index + 1 }))
  await writeFile(join(cwd, 'db.json'), JSON.stringify({ orders }))
  return serveBullcup({ cwd, program: [process.execPath, 'peer-server.mjs', peer, 'db.json'] })
}

async function rateOf(server: ServerProcess, path: string, seconds: number): Promise<number> {
  try {
    return await ordersPerSecond(server.url + path, CLIENTS, seconds)
  } finally {
    await server.stop()
  }
}

export async function benchThroughput(folder: string, stored: number, seconds: number): Promise<Figure[]> {
  const [shop, peers] = [join(folder, 'shop'), join(folder, 'peers')]
  await installPeers(peers, PEERS)
  await copyFile(new URL('peer-server.mjs', import.meta.url), join(peers, 'peer-server.mjs'))
  await fillShop(shop, stored, 0)
  const own = await rateOf(await serveShop(shop), '/api/orders', seconds)
  const figures: Figure[] = []
  for (const [peer, version] of Object.entries(PEERS)) {
    const theirs = await rateOf(await servePeer(peers, peer, stored), '/orders', seconds)
    figures.push({
      what: `Orders a second against ${peer} ${version}, ${CLIENTS} clients, ${stored} stored`,
      measured: `${own.toFixed(0)} / ${theirs.toFixed(1)} = ${(own / theirs).toFixed(1)}×`,
      target: 'at least 20×',
      isMet: own >= 20 * theirs,
    })
  }
  return figures
}
