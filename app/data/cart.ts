import { LIMITS } from '#domain/limits.ts'
import { choicesOf, cupKeyOf, equalRows, joined, type Row, shortCupKeys } from '#domain/order/rows.ts'
import type { Washing } from '#domain/order/washing.ts'
import { DataError } from './data-error.ts'
import { type Device, thisDevice } from './device.ts'
import { followCart } from './drafts.ts'
import { newKey } from './new-key.ts'
import type { Reader, Transaction } from './storage/rows.ts'
import { valueNamed } from './storage/value.ts'

/** Rows are changed by id, since another tab may have moved them. One answers to the ids of those that joined it, too. */
export type CartItem = Row & { id: string; joinedIds?: string[] | undefined }

export interface CartCode {
  code: string
  /** Null for a code that this device does not know. The server checks it on arrival. */
  percent: number | null
}

/** How a code's worth changed while it lay in the cart. Without `to`, it is not valid any more. */
export interface CodeChange {
  code: string
  from: number | null
  to: number | undefined
}

export interface Cart {
  lines: CartItem[]
  code: CartCode | null
  codeChange?: CodeChange | undefined
  /** Goes with the order or the quote request, and with the last row. */
  washing?: Washing | undefined
  /** The key that its order will have, so that no tab and no second try can make two of it. */
  orderKey?: string | undefined
}

const EMPTY_CART: Cart = { lines: [], code: null }
export const storedCart = valueNamed<Cart>('cart')

/** The key of the order that emptied the cart, until the cart is used again. */
export const cartPlacedAs = valueNamed<string>('cart-placed-as')

export const idsOf = ({ id, joinedIds = [] }: CartItem): string[] => [id, ...joinedIds]

export const rowWithId = (rows: CartItem[], id: string): CartItem | undefined =>
  rows.find((row) => idsOf(row).includes(id))

function asOneRow(rows: [CartItem, ...CartItem[]]): CartItem {
  const joinedIds = rows.flatMap(idsOf).slice(1)
  return { ...choicesOf(joined(rows)), id: rows[0].id, ...(joinedIds.length > 0 && { joinedIds }) }
}

/**
 * A row joins its exact like, and one without holders then joins one with them, whichever came first.
 * The server finds nothing more to join, so both come to one price.
 */
function joinItems(rows: CartItem[]): CartItem[] {
  const keyOf = shortCupKeys()
  const exact = equalRows(rows, (row) => row.holder + keyOf(row)).map(asOneRow)
  const holdersFirst = exact.toSorted((a, b) => Number(a.holder === 'none') - Number(b.holder === 'none'))
  const places = new Map(exact.map((row, place) => [row, place]))
  const placeOf = (equal: CartItem[]): number => Math.min(...equal.map((row) => places.get(row) ?? 0))
  return equalRows(holdersFirst, keyOf)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map(asOneRow)
}

/** What memory held may have been merged with an equal row that was stored. */
const withJoinedRows = (cart = EMPTY_CART): Cart => ({ ...cart, lines: joinItems(cart.lines) })

export const cartIn = (reader: Reader): Promise<Cart> => storedCart.read(reader).then(withJoinedRows)

/** What `undoChange` takes back. */
export interface CartChange {
  before: Cart
  after: CartItem[]
}

const excessOf = (rows: CartItem[]): number =>
  Math.max(0, rows.length - LIMITS.rowsPerOrder) +
  rows.filter((row) => row.quantity > LIMITS.boxesPerRow || row.holdersPerBox > LIMITS.holdersPerRow).length

/** Every change to the cart passes here, so none can leave equal rows apart, or take it past an order's limits. */
export async function changeCartIn(
  transaction: Transaction,
  change: (cart: Cart) => Partial<Cart>,
  isAddition = false,
): Promise<CartChange> {
  const before = await cartIn(transaction)
  const { lines: changed, code, codeChange, washing, orderKey = newKey() } = { ...before, ...change(before) }
  const lines = joinItems(changed)
  // Two carts that were merged may be past them, and must still be able to shrink.
  if (excessOf(lines) > excessOf(before.lines)) throw new DataError('cart_full')
  storedCart.write(transaction, {
    lines,
    code,
    ...(lines.length > 0 && { orderKey, ...(codeChange && { codeChange }), ...(washing && { washing }) }),
  })
  cartPlacedAs.write(transaction, undefined)
  await followCart(transaction, { isEmpty: lines.length === 0, isAddition })
  return { before, after: lines }
}

export const changeCart = (device: Device, change: (cart: Cart) => Partial<Cart>): Promise<CartChange> =>
  device.store.saveOrHold((transaction) => changeCartIn(transaction, change))

/** Call it before the transaction, which may run twice. */
export const withNewIds = (rows: Row[]): CartItem[] => rows.map((row) => ({ ...row, id: newKey() }))

const OFFER = 'offer'

export function offerIdOf(row: Row, source = OFFER): string {
  const content = [row.quantity, row.holder, row.holdersPerBox, cupKeyOf(row)].join()
  return source + [...content].reduce((hash, letter) => (Math.imul(hash, 131) + letter.charCodeAt(0)) | 0, 0)
}

/** For the rows of an order, a link or a plan. Their ids follow from their content, so a cart takes each only once. */
export const withOfferIds = (rows: Row[], source?: string): CartItem[] =>
  equalRows(rows).map((equal) => ({ ...joined(equal), id: offerIdOf(joined(equal), source) }))

/** The cart has taken this row before, or holds the very same, as when its own link is opened. */
const holds = (cart: CartItem[], { id }: CartItem): boolean =>
  cart.some((row) => idsOf(row).includes(id) || offerIdOf(row) === id)

export const holdsAll = (cart: CartItem[], rows: CartItem[]): boolean => rows.every((row) => holds(cart, row))

/** The rows that a link has in another quantity. Plain cups that the buyer chose are their own, and never among them. */
export function outdatedBy(cart: CartItem[], link: CartItem[]): CartItem[] {
  const revised = link.filter((row) => !holds(cart, row)).map(cupKeyOf)
  return cart
    .filter((row) => revised.includes(cupKeyOf(row)) && (row.design || row.id.startsWith(OFFER)))
    .filter((row) => !link.some((offered) => holds([row], offered)))
}

export const betterCode = <Code extends CartCode | null>(held: CartCode | null, offered: Code): CartCode | Code =>
  held && (held.percent ?? 0) > (offered ? (offered.percent ?? 0) : -1) ? held : offered

export interface Addition {
  lines: CartItem[]
  /** Taken unless the cart has a better one. */
  code?: CartCode | null | undefined
  washing?: Washing | undefined
  /** A cart is often shared again after a change, so its rows take the place of those that they outdate. */
  isLink?: boolean | undefined
}

/** Adds all the rows that the cart does not hold yet, or none and throws `cart_full`. */
export function addIn(
  transaction: Transaction,
  { lines, code = null, washing, isLink }: Addition,
): Promise<CartChange> {
  const added = (cart: Cart): Partial<Cart> => ({
    lines: [
      ...cart.lines.filter((row) => !(isLink && outdatedBy(cart.lines, lines).includes(row))),
      ...lines.filter((row) => !holds(cart.lines, row)),
    ],
    code: betterCode(cart.code, code),
    washing: washing ?? cart.washing,
  })
  return changeCartIn(transaction, added, true)
}

export function readCart(device = thisDevice): Promise<Cart> {
  return cartIn(device.store)
}

/** The cart with no wait, to show until it has been read. The header's badge keeps this current. */
export function peekCart(device = thisDevice): Cart | undefined {
  const seen = device.store.peek('cart')
  return seen && withJoinedRows(seen.value as Cart | undefined)
}

export async function renewOrderKey(device: Device): Promise<void> {
  await changeCart(device, () => ({ orderKey: newKey() }))
}

/** Null removes the code. */
export async function setCartCode(code: CartCode | null, device = thisDevice): Promise<void> {
  await changeCart(device, () => ({ code, codeChange: undefined }))
}

/** Applies a code that the shop announces, unless the cart has a better one. Resolves with the one that then holds. */
export async function takeOffer(offer: CartCode & { percent: number }, device = thisDevice): Promise<CartCode> {
  const { before } = await changeCart(device, ({ code }) => ({ code: betterCode(code, offer), codeChange: undefined }))
  return betterCode(before.code, offer)
}

/** Gives the cart's code its present worth, or removes it if it has none, and notes what the buyer should be told. */
export async function correctCartCode(code: string, percent: number | undefined, device = thisDevice): Promise<void> {
  await device.store.saveOrHold(async (transaction) => {
    const { code: applied } = await cartIn(transaction)
    if (applied?.code !== code || applied.percent === percent) return
    const passedFirstCheck = applied.percent === null && percent !== undefined
    await changeCartIn(transaction, () => ({
      code: percent === undefined ? null : { code, percent },
      codeChange: passedFirstCheck ? undefined : { code, from: applied.percent, to: percent },
    }))
  })
}
