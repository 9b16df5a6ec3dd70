import type { CartLine } from '#domain/order/cart-line.ts'
import { changeCart, withNewIds } from '../cart.ts'
import type { Device } from '../device.ts'

/** Stores the lines exactly as given, where `addRows` would join and split them. */
export async function addToCart(lines: CartLine | CartLine[], device: Device): Promise<void> {
  const added = withNewIds([lines].flat())
  await changeCart(device, (cart) => ({ lines: [...cart.lines, ...added] }))
}
