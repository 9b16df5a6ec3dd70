import { documentsOf } from '#domain/paperwork.ts'
import type { StoredOrder, Submission } from '#domain/submission.ts'
import type { Stores } from '../../store/stores.ts'
import { savedMailFile } from '../mail/transport.ts'
import type { Services } from '../services.ts'
import { erasedMessage, erasedOrder } from './erasure.ts'
import { quotedOrderKey } from './quoted-orders.ts'

/** What opens or replays a record is no personal data, and must not travel with an export. */
const SECRETS = ['key', 'fingerprint', 'trackingToken', 'receipt', 'action']

/** A quote request and the order that was made from it are one person's, even under two addresses. */
export function idsHeldUnder({ orders, messages }: Stores, email: string): { orders: string[]; messages: string[] } {
  const linked = new Set<string>()
  for (const message of messages.index.all) {
    const order = orders.index.find('key', quotedOrderKey(message.id))
    if (order && (order.email === email || message.email === email)) linked.add(order.id).add(message.id)
  }
  const idsIn = (all: readonly { id: string; email: string }[]): string[] =>
    all.filter((held) => held.email === email || (held.email && linked.has(held.id))).map(({ id }) => id)
  return { orders: idsIn(orders.index.all), messages: idsIn(messages.index.all) }
}

async function* filesOf({ stores, artwork }: Services, order: StoredOrder): AsyncGenerator<[string, Buffer | null]> {
  for (const document of documentsOf(order)) yield [document.filename, await stores.documents.read(order.id, document)]
  for (const { name, sha256 } of artwork.arrivalsOf(order))
    yield [name, await stores.artwork.read({ orderId: order.id, sha256 })]
}

/** One JSON document, in pieces, so that only one file is in memory at a time. */
export async function* exportPersonalData(services: Services, email: string): AsyncGenerator<string> {
  const { stores } = services
  const ids = idsHeldUnder(stores, email)
  const orders = await Promise.all(ids.orders.map((id) => stores.orders.get(id)))
  const messages = await Promise.all(ids.messages.map((id) => stores.messages.get(id)))
  const records = { email, exportedAt: new Date().toISOString(), orders, messages }
  const text = JSON.stringify(records, (name, value) => (SECRETS.includes(name) ? undefined : value), 2)
  yield text.replace(/\n}$/, ',\n  "files": [')
  let separator = '\n    '
  for (const order of orders) {
    for await (const [name, bytes] of filesOf(services, order)) {
      if (!bytes) continue
      yield separator + JSON.stringify({ order: order.id, name, base64: bytes.toString('base64') })
      separator = ',\n    '
    }
  }
  yield '\n  ]\n}\n'
}

async function removeSavedMails({ folder }: Stores, { id, mails }: Submission): Promise<void> {
  for (const position of mails.keys()) await folder.remove(savedMailFile(id, position))
}

async function eraseOrder(stores: Stores, id: string): Promise<void> {
  const at = new Date().toISOString()
  const order = await stores.orders.get(id)
  await removeSavedMails(stores, order)
  await stores.artwork.eraseOrder(id)
  await stores.documents.keepOnly(id, documentsOf(erasedOrder(order, at)))
  await stores.orders.revise(id, (now) => (now.erasedAt ? now : erasedOrder(now, at)))
}

async function eraseMessage(stores: Stores, id: string): Promise<void> {
  await removeSavedMails(stores, await stores.messages.get(id))
  await stores.messages.update(id, erasedMessage)
}

/**
 * Files go before their record, and linked records before those under the address. So what an erasure leaves when it
 * breaks off is still found, and it can be repeated.
 */
export async function erasePersonalData(stores: Stores, email: string): Promise<ReturnType<typeof idsHeldUnder>> {
  const ids = idsHeldUnder(stores, email)
  const records = [
    ...ids.orders.map((id) => ({ id, erase: eraseOrder, held: stores.orders.index.find('id', id) })),
    ...ids.messages.map((id) => ({ id, erase: eraseMessage, held: stores.messages.index.find('id', id) })),
  ]
  records.sort((a, b) => Number(a.held?.email === email) - Number(b.held?.email === email))
  for (const { id, erase } of records) await stores.erasureGuard.erase(id, () => erase(stores, id))
  return ids
}
