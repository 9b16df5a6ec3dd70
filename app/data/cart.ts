import { LIMITS } from '#domain/limits.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import type { Washing } from '#domain/order/washing.ts'
import { DataError } from './data-error.ts'
import { type Device, thisDevice } from './device.ts'
import { followCart } from './drafts.ts'
import { newKey } from './new-key.ts'
import type { Reader, Transaction } from './storage/rows.ts'
import { valueNamed } from './storage/value.ts'

/** Lines are changed by id, since another tab may have moved them. */
export type CartItem = CartLine & { id: string }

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
  /** Goes with the order or the quote request, and with the last line. */
  washing?: Washing | undefined
  /** The key that its order will have, so that no tab and no second try can make two of it. */
  orderKey?: string | undefined
}

const EMPTY_CART: Cart = { lines: [], code: null }
export const storedCart = valueNamed<Cart>('cart')

/** The key of the order that emptied the cart, until the cart is used again. */
export const cartPlacedAs = valueNamed<string>('cart-placed-as')

export const cartIn = (reader: Reader): Promise<Cart> => storedCart.read(reader).then((cart) => cart ?? EMPTY_CART)

/** Every change to the cart passes here, so none can take it past the limit. By default, more lines are an addition. */
export async function changeCartIn(
  transaction: Transaction,
  change: (cart: Cart) => Partial<Cart>,
  isAddition?: boolean,
): Promise<Cart> {
  const before = await cartIn(transaction)
  const { lines, code, codeChange, washing, orderKey = newKey() } = { ...before, ...change(before) }
  // Two carts that were merged may be past it, and must still be able to shrink.
  if (lines.length > Math.max(LIMITS.linesPerOrder, before.lines.length)) throw new DataError('too_many_lines')
  storedCart.write(transaction, {
    lines,
    code,
    ...(lines.length > 0 && { orderKey, ...(codeChange && { codeChange }), ...(washing && { washing }) }),
  })
  cartPlacedAs.write(transaction, undefined)
  followCart(transaction, { isEmpty: lines.length === 0, isAddition: isAddition ?? lines.length > before.lines.length })
  return before
}

export const changeCart = (device: Device, change: (cart: Cart) => Partial<Cart>): Promise<Cart> =>
  device.store.saveOrHold((transaction) => changeCartIn(transaction, change))

export const withNewIds = (lines: CartLine[]): CartItem[] => lines.map((line) => ({ ...line, id: newKey() }))

export function readCart(device = thisDevice): Promise<Cart> {
  return cartIn(device.store)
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
  const better = (code: CartCode | null): CartCode => (code && (code.percent ?? 0) > offer.percent ? code : offer)
  return better((await changeCart(device, ({ code }) => ({ code: better(code), codeChange: undefined }))).code)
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
