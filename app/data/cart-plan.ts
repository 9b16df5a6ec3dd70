import type { Product } from '#domain/catalog/catalog.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { plannedCart } from '#domain/order/planned-cart.ts'
import { splitRows } from '#domain/order/split-row.ts'
import type { Washing } from '#domain/order/washing.ts'
import { type Cart, changeCart, withNewIds } from './cart.ts'
import { DataError } from './data-error.ts'
import { thisDevice } from './device.ts'

interface PlanToCart {
  products: Product[]
  rows: CartLine[]
  washing: Washing | undefined
  /** The plan takes the place of the cart's cups, and does not join them. */
  replaces: boolean
}

/** Resolves with the cart as it was. */
export function putPlanInCart({ products, rows, washing, replaces }: PlanToCart, device = thisDevice): Promise<Cart> {
  return changeCart(device, (cart) => {
    const lines = splitRows(products, replaces ? plannedCart(cart.lines, rows).rows : [...cart.lines, ...rows])
    if (!lines) throw new DataError('too_many_lines')
    return { lines: withNewIds(lines), washing: replaces ? washing : (washing ?? cart.washing) }
  })
}

export async function undoPlan({ lines, washing }: Cart, device = thisDevice): Promise<void> {
  await changeCart(device, () => ({ lines, washing }))
}

export async function removeWashing(device = thisDevice): Promise<void> {
  await changeCart(device, () => ({ washing: undefined }))
}
