// Serves `POST /orders` from one JSON file, as each peer's own guide does: `node peer-server.mjs <peer> <file>`.
// It is copied to where the peers are installed, and prints its address as the shop does.
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import { json } from 'node:stream/consumers'

const [peer = '', file = ''] = process.argv.slice(2)

async function plainLowdb() {
  const { JSONFilePreset } = await import('lowdb/node')
  const db = await JSONFilePreset(file, { orders: /** @type {object[]} */ ([]) })
  return createServer(async (request, response) => {
    const order = { .../** @type {object} */ (await json(request)), id: db.data.orders.length + 1 }
    await db.update(({ orders }) => orders.push(order))
    response.writeHead(201, { 'Content-Type': 'application/json' }).end(JSON.stringify({ id: order.id }))
  })
}

function jsonServer() {
  const { create, router } = createRequire(import.meta.url)(peer)
  return createServer(create().use(router(file)))
}

const server = peer === 'lowdb' ? await plainLowdb() : jsonServer()
server.listen(0, '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  console.log(`${peer} is serving at http://127.0.0.1:${port}`)
})
