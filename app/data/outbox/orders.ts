import * as v from 'valibot'
import type { Product } from '#domain/catalog/catalog.ts'
import { DAY_MS } from '#domain/days.ts'
import { check } from '#domain/fields.ts'
import type { Language } from '#domain/language.ts'
import { isSameAddress } from '#domain/order/closing.ts'
import {
  type Customer,
  customerSchema,
  type EventDetails,
  eventDetailsSchema,
  orderRequestSchema,
  upgradeOrderRequest,
} from '#domain/order/order.ts'
import { packDesigns } from '#domain/order/order-designs.ts'
import { choicesOf } from '#domain/order/rows.ts'
import { priceCart } from '#domain/pricing/pricing.ts'
import { fillCheckout, forgetIn, storedBuyer } from '../buyer.ts'
import { addIn, type Cart, cartIn, cartPlacedAs, idsOf, renewOrderKey, storedCart, withNewIds } from '../cart.ts'
import { changeRowsIn } from '../cart-rows.ts'
import { DataError } from '../data-error.ts'
import { settleDesignsIn } from '../designs.ts'
import { thisDevice } from '../device.ts'
import { type DraftStamp, endCartDrafts, readDraft, readDraftStamp, writeDraft } from '../drafts.ts'
import { filesOfLines } from '../line-files.ts'
import { newKey } from '../new-key.ts'
import type { Reader, Transaction } from '../storage/rows.ts'
import { type OrderEntry, putEntry, type WithdrawalEntry, waitingUploads } from './entry.ts'
import { submit } from './submit.ts'
import { type OrderView, viewOfOrder } from './views.ts'

export interface EditedOrder {
  key: string
  reference: string
}

export interface Checkout {
  details: Customer & Partial<EventDetails>
  /** The catalog whose prices the buyer saw. */
  products: Product[]
  language: Language
  remember: boolean
  placedOffline?: boolean
  /** The order that is being edited. It stands until this one is saved. */
  replaces?: EditedOrder | undefined
}

const DETAIL_NAMES = Object.keys({ ...customerSchema.entries, ...eventDetailsSchema.entries })

/** What was typed at the checkout. */
const detailsOf = ({ body }: OrderEntry): Customer =>
  Object.fromEntries(
    Object.entries(upgradeOrderRequest(body)).filter(([name]) => DETAIL_NAMES.includes(name)),
  ) as Customer

function orderOf({ lines, code, washing, orderKey = newKey() }: Cart, checkout: Checkout, now: number): OrderEntry {
  const items = lines.map(choicesOf)
  const shown = { ...priceCart(checkout.products, items, code?.percent ?? 0), code }
  const checked = check(orderRequestSchema, {
    ...checkout.details,
    ...packDesigns(items),
    ...(washing && { washing }),
    discountCode: code?.code,
    language: checkout.language,
    reference: checkout.replaces?.reference ?? `ORD-${now}`,
    placedAt: now,
    placedOffline: checkout.placedOffline,
    expectedTotalCents: shown.totalCents,
  })
  if (!checked.ok) throw new DataError('invalid', checked)
  return {
    kind: 'order',
    key: orderKey,
    path: '/api/orders',
    body: checked.value,
    createdAt: now,
    state: 'waiting',
    privacy: checkout.remember ? 'remembered' : 'unlisted',
    uploads: waitingUploads(filesOfLines(items)),
    shown,
  }
}

async function findOrder(reader: Reader, key: string): Promise<OrderEntry | undefined> {
  const entry = await reader.get('entries', key)
  return entry?.kind === 'order' ? entry : undefined
}

function isRepeatOf(placed: OrderEntry, checkout: Checkout): boolean {
  const again = orderOf({ lines: withNewIds(placed.shown.lines), code: null }, checkout, placed.createdAt)
  return JSON.stringify(detailsOf(again)) === JSON.stringify(detailsOf(placed))
}

function withdrawalOf(orderKey: string, createdAt: number): WithdrawalEntry {
  const path = '/api/orders/withdrawals'
  return {
    kind: 'withdrawal',
    key: newKey(),
    path,
    body: { orderKey },
    createdAt,
    state: 'waiting',
    privacy: 'unlisted',
    uploads: [],
  }
}

/** The server may have the earlier order although no answer came, so it is withdrawn rather than dropped. */
async function replaceIn(transaction: Transaction, key: string, replacementKey: string, now: number): Promise<void> {
  const earlier = await findOrder(transaction, key)
  if (!earlier || earlier.withdrawal) return
  putEntry(transaction, { ...earlier, withdrawal: 'asked', isReplaced: true })
  putEntry(transaction, { ...withdrawalOf(key, now), replacementKey })
}

/** Turns the cart into an order in one transaction. A second tap or tab with the same details gets that order back. */
export async function placeOrder(checkout: Checkout, device = thisDevice): Promise<OrderView> {
  let ordered: string[] = []
  async function compose(reader: Reader): Promise<OrderEntry> {
    const cart = await cartIn(reader)
    ordered = cart.lines.flatMap(idsOf)
    if (cart.orderKey && (await findOrder(reader, cart.orderKey))) throw new DataError('already_ordered')
    if (cart.lines.length > 0) return orderOf(cart, checkout, device.now())
    const placed = await findOrder(reader, (await cartPlacedAs.read(reader)) ?? '')
    if (!placed || !isRepeatOf(placed, checkout)) throw new DataError('empty_cart')
    return placed
  }
  async function alongside(transaction: Transaction, { key, body }: OrderEntry): Promise<void> {
    if (checkout.replaces) await replaceIn(transaction, checkout.replaces.key, key, device.now())
    await settleDesignsIn(transaction, checkout.remember, device.now())
    // Rows may have come to light while the order was sent directly. They are read before any is joined.
    const lines = (await storedCart.read(transaction))?.lines.filter(({ id }) => !ordered.includes(id)) ?? []
    storedCart.write(transaction, lines.length > 0 ? { lines, code: null, orderKey: newKey() } : undefined)
    cartPlacedAs.write(transaction, key)
    endCartDrafts(transaction)
    if (checkout.remember) storedBuyer.write(transaction, v.parse(customerSchema, body))
    else if (await storedBuyer.read(transaction)) await forgetIn(transaction, ({ privacy }) => privacy === 'remembered')
  }
  try {
    return viewOfOrder(await submit({ compose, alongside }, device), { isOwn: true })
  } catch (error) {
    // The buyer is told, and may then choose to order it a second time.
    if (error instanceof DataError && error.code === 'already_ordered') await renewOrderKey(device)
    throw error
  }
}

/** Stops sending an order, and queues its withdrawal too: a failed request does not prove that the server has nothing. */
export async function withdrawOrder(orderKey: string, device = thisDevice): Promise<void> {
  const order = await findOrder(device.store, orderKey)
  if (!order || order.withdrawal) return
  await submit(
    {
      compose: () => withdrawalOf(orderKey, device.now()),
      async alongside(transaction) {
        const current = await findOrder(transaction, orderKey)
        if (current) putEntry(transaction, { ...current, withdrawal: 'asked' })
      },
    },
    device,
  )
}

/** Its rows join the cart, and its details become the checkout's draft, open under that pass. */
async function giveBack(
  transaction: Transaction,
  order: OrderEntry,
  stamp: DraftStamp,
  replaces?: EditedOrder,
): Promise<void> {
  const { key, shown, body, privacy } = order
  const lines = shown.lines.map((row, place) => ({ ...row, id: `${key}-${place}` }))
  // A forgotten buyer's logos, code and details are not for whoever holds the device now.
  if (privacy === 'forgotten') {
    await addIn(transaction, { lines: lines.map((row) => ({ ...row, design: undefined })) })
    return
  }
  await addIn(transaction, { lines, code: shown.code, washing: body.washing })
  const draft = { ...detailsOf(order), ...(replaces && { replaces }) }
  await fillCheckout(transaction, draft, stamp)
  if (replaces) writeDraft(transaction, 'edit', replaces, { writtenAt: stamp.writtenAt })
}

/** Gives a refused order back. Placing it again makes a new key. */
export function correctOrder(key: string, pass: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold(async (transaction) => {
    const order = await findOrder(transaction, key)
    if (order?.state !== 'refused') return
    await giveBack(transaction, order, { pass, writtenAt: device.now() })
    transaction.delete('entries', key)
  })
}

/** Puts an order in the cart's place. Only its draft or its address makes that an edit, so no other buyer can replace it. */
export function editOrder(key: string, pass: string, device = thisDevice): Promise<void> {
  return device.store.saveOrHold(async (transaction) => {
    const order = await findOrder(transaction, key)
    if (!order || order.withdrawal) return
    await changeRowsIn(transaction, () => [])
    await giveBack(transaction, order, { pass, writtenAt: device.now() }, { key, reference: order.body.reference })
  })
}

/** The order of that address which the cart is an edit of. After a day it counts as given up, and the order stands. */
export async function findEdit(address: string, device = thisDevice): Promise<EditedOrder | undefined> {
  const [edit, stamp] = await Promise.all([readDraft<EditedOrder>('edit', device), readDraftStamp('edit', device)])
  if (!edit || !stamp || device.now() >= stamp.writtenAt + DAY_MS) return undefined
  const order = await findOrder(device.store, edit.key)
  return order && !order.withdrawal && isSameAddress(address, order.body.email) ? edit : undefined
}
