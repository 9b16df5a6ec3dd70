import { NOT_APPLICABLE, plainLine } from '../catalog/cup-options.ts'
import type { CartLine } from './cart-line.ts'
import type { Line, OrderLine, WireOrderLine } from './line.ts'

// Requests, answers and the device's rows give every line a cup's fields, with "N/A" where there is no cup.

export function lineOf(sent: CartLine): Line {
  const { productId, quantity, cupColor, holder } = sent
  if (cupColor === NOT_APPLICABLE || holder === NOT_APPLICABLE) return { kind: 'plain', productId, quantity }
  return { ...sent, kind: 'cup', cupColor, holder }
}

export function onWire(line: OrderLine): WireOrderLine {
  return line.kind === 'cup' ? line : { ...line, ...plainLine(line.productId, line.quantity) }
}

export function withWireLines<Order extends { items: OrderLine[] }>(
  order: Order,
): Omit<Order, 'items'> & { items: WireOrderLine[] } {
  return { ...order, items: order.items.map(onWire) }
}
