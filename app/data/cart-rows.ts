import { findProduct, type Product } from '#domain/catalog/catalog.ts'
import { LIMITS } from '#domain/limits.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { type Row, rowsOf } from '#domain/order/rows.ts'
import { boxRangeOf, splitRow } from '#domain/order/split-row.ts'
import { type Cart, type CartItem, changeCartIn, withNewIds } from './cart.ts'
import { DataError } from './data-error.ts'
import { type Device, thisDevice } from './device.ts'
import { newKey } from './new-key.ts'
import { isSame } from './storage/merging.ts'

// The cart stores the lines that its order will send. The buyer changes rows, which are split again here.

/** What `undoChange` takes back. */
export interface CartChange {
  before: Cart
  after: CartItem[]
}

function changeLines(
  device: Device,
  change: (lines: CartItem[]) => CartItem[],
  isAddition = false,
): Promise<CartChange> {
  return device.store.saveOrHold(async (transaction) => {
    let after: CartItem[] = []
    const keep = ({ lines }: Cart): Partial<Cart> => {
      after = change(lines)
      return { lines: after }
    }
    const before = await changeCartIn(transaction, keep, isAddition)
    return { before, after }
  })
}

/** The lines that the rest of a cart leaves to a row. */
export const roomFor = (row: { lines: unknown[] } | undefined, lines: unknown[]): number =>
  Math.max(LIMITS.linesPerOrder, lines.length) - lines.length + (row?.lines.length ?? 0)

const holds = (row: Row<CartItem>, ids: string[]): boolean => row.lines.some(({ id }) => ids.includes(id))

/** Splits the rows that hold these lines. New ids come from one key, since a write that was given up may still commit. */
function withRowsSplit(lines: CartItem[], ids: string[], products: Product[], key: string): CartItem[] {
  let spare = LIMITS.linesPerOrder - lines.length
  return rowsOf(lines).flatMap((row, place) => {
    const product = findProduct(products, row.productId)
    if (!product || !holds(row, ids)) return row.lines
    const split = splitRow(product, row, row.lines.length + Math.max(0, spare))
    if (!split) throw new DataError('too_many_lines')
    spare -= split.length - row.lines.length
    return split.map((line, index) => ({ ...line, id: row.lines[index]?.id ?? `${key}-${place}-${index}` }))
  })
}

/** Adds lines or rows of any size, joined with their like. It adds all, or none and throws `too_many_lines`. */
export function addRows(rows: CartLine[], products: Product[], device = thisDevice): Promise<CartChange> {
  const [added, key] = [withNewIds(rows), newKey()]
  const ids = added.map(({ id }) => id)
  return changeLines(device, (lines) => withRowsSplit([...lines, ...added], ids, products, key), true)
}

/** Puts a row in place of these lines. If another tab has removed or ordered them, it is added, so that nothing is lost. */
export function replaceRow(
  ids: string[],
  row: CartLine,
  products: Product[],
  device = thisDevice,
): Promise<CartChange> {
  const key = newKey()
  return changeLines(device, (lines) => {
    const first = lines.find(({ id }) => ids.includes(id))
    const changed = { ...row, id: first?.id ?? key }
    const others = lines.filter(({ id }) => !ids.includes(id))
    const placed = others.toSpliced(first ? lines.indexOf(first) : others.length, 0, changed)
    return withRowsSplit(placed, [changed.id], products, key)
  })
}

/** Counts from the stored number, so that a tap made before the screen has caught up is not lost. */
export async function changeBoxes(
  id: string,
  count: (boxes: number) => number,
  product: Product,
  device = thisDevice,
): Promise<void> {
  const key = newKey()
  await changeLines(device, (lines) =>
    rowsOf(lines).flatMap((row) => {
      if (!holds(row, [id])) return row.lines
      const room = roomFor(row, lines)
      const { least, most } = boxRangeOf(product, row.holdersPerBox, room)
      const quantity = Math.max(least, Math.min(most, count(row.quantity)))
      const split = splitRow(product, { ...row, quantity }, room) ?? row.lines
      return split.map((line, index) => ({ ...line, id: row.lines[index]?.id ?? `${key}-${index}` }))
    }),
  )
}

export function removeRow(id: string, device = thisDevice): Promise<CartChange> {
  return changeLines(device, (lines) => rowsOf(lines).flatMap((row) => (holds(row, [id]) ? [] : row.lines)))
}

export function emptyCart(device = thisDevice): Promise<CartChange> {
  return changeLines(device, () => [])
}

/** The rows of one cart that another lacks, or holds otherwise. */
function rowsMissing(rows: Row<CartItem>[], among: Row<CartItem>[]): Row<CartItem>[] {
  return rows.filter((row) => !among.some((other) => other.id === row.id && isSame(other.lines, row.lines)))
}

/** Takes back one change and keeps any later ones. Resolves with false if the rows that it made have changed since. */
export async function undoChange({ before, after }: CartChange, device = thisDevice): Promise<boolean> {
  const [earlier, later] = [rowsOf(before.lines), rowsOf(after)]
  const [made, gone] = [rowsMissing(later, earlier), rowsMissing(earlier, later)]
  let isUndone = false
  function undone({ lines, washing }: Cart): Partial<Cart> {
    const now = rowsOf(lines)
    isUndone = rowsMissing(made, now).length === 0
    if (!isUndone) return {}
    const rows = rowsMissing(now, made)
    for (const row of gone) if (!rows.some((other) => holds(other, [row.id]))) rows.splice(earlier.indexOf(row), 0, row)
    return {
      lines: rows.flatMap((row) => row.lines),
      washing: after.length === 0 ? (washing ?? before.washing) : washing,
    }
  }
  await device.store.saveOrHold((transaction) => changeCartIn(transaction, undone, false))
  return isUndone
}
