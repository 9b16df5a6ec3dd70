import { NOT_APPLICABLE } from '../catalog/cup-options.ts'
import type { CartLine } from './cart-line.ts'
import { rowKeyOf, rowsOf } from './rows.ts'
import { MOST_HOLDERS_PER_LINE } from './split-row.ts'

export const isCupLine = (line: CartLine): boolean => line.cupColor !== NOT_APPLICABLE

const boxesOf = (lines: CartLine[]): number => lines.reduce((sum, { quantity }) => sum + quantity, 0)

/** Whether the cart has each of these rows, with at least its boxes. */
function holdsRows(cart: CartLine[], wanted: CartLine[]): boolean {
  const held = new Map(rowsOf(cart).map((row) => [rowKeyOf(row), row.quantity]))
  return rowsOf(wanted).every((row) => (held.get(rowKeyOf(row)) ?? 0) >= row.quantity)
}

/** A plan's row, with the design and holders that the buyer has given its model in the cart. */
function keepingWork(planned: CartLine, own: CartLine[]): CartLine[] {
  const [first] = own
  if (!first) return [planned]
  // The buyer has shared the plan's boxes over several designs.
  if (own.length > 1 && boxesOf(own) === planned.quantity) return own
  const { quantity, cupColor } = planned
  const inkColor = first.design || first.artwork ? first.inkColor : planned.inkColor
  const holdersPerBox = Math.min(first.holdersPerBox, quantity * MOST_HOLDERS_PER_LINE)
  return [{ ...first, quantity, cupColor, inkColor, holdersPerBox }]
}

export interface PlannedCart {
  /** The cart's rows once the plan has taken the place of its cups. */
  rows: CartLine[]
  /** The plan's models are in the cart already, in its quantities and colours. */
  isHeld: boolean
}

export function plannedCart(cart: CartLine[], plan: CartLine[]): PlannedCart {
  const held = rowsOf(cart)
  const ofModel = ({ productId }: CartLine): CartLine[] => held.filter((row) => row.productId === productId)
  const cups = plan.flatMap((row) => keepingWork(row, ofModel(row)))
  return {
    rows: [...cups, ...held.filter((row) => !isCupLine(row))],
    isHeld: holdsRows(cart, cups) && plan.every((row) => boxesOf(ofModel(row)) === row.quantity),
  }
}
