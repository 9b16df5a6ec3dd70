import type { Product } from '#domain/catalog/catalog.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { plannedCart } from '#domain/order/planned-cart.ts'
import { splitRows } from '#domain/order/split-row.ts'
import type { Washing } from '#domain/order/washing.ts'
import { type Cart, type CartItem, changeCart, changeCartIn, withNewIds } from './cart.ts'
import type { CartChange } from './cart-rows.ts'
import { DataError } from './data-error.ts'
import { thisDevice } from './device.ts'
import { isSame } from './storage/merging.ts'

interface PlanToCart {
  products: Product[]
  rows: CartLine[]
  washing: Washing | undefined
  /** The plan takes the place of the cart's cups, and does not join them. */
  replaces: boolean
}

export function putPlanInCart(
  { products, rows, washing, replaces }: PlanToCart,
  device = thisDevice,
): Promise<CartChange> {
  let after: CartItem[] = []
  function planned(cart: Cart): Partial<Cart> {
    const lines = splitRows(products, replaces ? plannedCart(cart.lines, rows).rows : [...cart.lines, ...rows])
    if (!lines) throw new DataError('too_many_lines')
    after = withNewIds(lines)
    return { lines: after, washing: replaces ? washing : (washing ?? cart.washing) }
  }
  return device.store.saveOrHold(async (transaction) => ({
    before: await changeCartIn(transaction, planned, true),
    after,
  }))
}

/** A cart that has been changed or ordered since stays as it is. */
export async function undoPlan({ before, after }: CartChange, device = thisDevice): Promise<void> {
  await changeCart(device, ({ lines }) =>
    isSame(lines, after) ? { lines: before.lines, washing: before.washing } : {},
  )
}

export async function removeWashing(device = thisDevice): Promise<void> {
  await changeCart(device, () => ({ washing: undefined }))
}
