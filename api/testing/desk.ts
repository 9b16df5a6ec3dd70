import type { Config } from '../config.ts'
import { followOrder } from './follow-order.ts'
import { startShop } from './test-shop.ts'

/** A running shop with its owner signed in. */
export async function startDesk(config?: Partial<Config>) {
  const shop = await startShop(config)
  const owner = await shop.signIn()

  const follow = (id: string, token: string) => followOrder(shop, owner, id, token)

  async function place(changes?: object, key?: string) {
    const { id, trackingToken } = (await shop.order(changes, key)).body
    return follow(id, trackingToken)
  }

  async function placeAndSendMockup(changes?: object, key?: string) {
    const order = await place(changes, key)
    await order.sendProforma()
    await order.sendMockup()
    return order
  }

  async function editPriceList(changes: object) {
    const list = (await owner.get('/api/owner/price-list')).body
    return owner.put('/api/owner/price-list', { ...list, ...changes })
  }

  return { shop, owner, follow, place, placeAndSendMockup, editPriceList }
}
