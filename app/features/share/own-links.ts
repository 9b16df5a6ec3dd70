// A link is ended only by somebody who has it, or who can see the order that was made of its rows.
import { thisDevice } from '#data/device.ts'
import { idOfShare, sharesIn } from '#data/outbox/shared-carts.ts'
import { listNewestEntries } from '#data/outbox/views.ts'
import { isSame } from '#data/storage/merging.ts'
import { DAY_MS } from '#domain/days.ts'
import { packDesigns } from '#domain/order/order-designs.ts'
import { cartFromFragment } from '#domain/order/shared-cart.ts'
import { SHARED_CART_DAYS } from '#domain/order/sharing.ts'

/** Undefined unless this device made that link. */
export async function keyOfLink(link: string, device = thisDevice): Promise<string | undefined> {
  const cart = cartFromFragment(/#\S*/.exec(link)?.[0] ?? '')
  if (!('id' in cart)) return undefined
  for (const { key, token = '' } of await sharesIn(device.store)) if ((await idOfShare(token)) === cart.id) return key
  return undefined
}

/** The links of the orders that are open, and those that never opened and have been abandoned. */
export async function keysOpenTo(address: string | undefined, device = thisDevice): Promise<string[]> {
  const [shares, { entries }] = await Promise.all([
    sharesIn(device.store),
    listNewestEntries(Number.POSITIVE_INFINITY, address, device),
  ])
  const ordered = entries.flatMap(({ kind, details }) =>
    kind === 'order' && details ? packDesigns(details.lines) : [],
  )
  const abandonedBefore = device.now() - SHARED_CART_DAYS * DAY_MS
  return shares
    .filter(
      ({ body, state, createdAt }) =>
        ordered.some((rows) => isSame(rows, body)) || (state === 'refused' && createdAt < abandonedBefore),
    )
    .map(({ key }) => key)
}
