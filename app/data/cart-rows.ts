import type { Design } from '#domain/design/design.ts'
import { LIMITS } from '#domain/limits.ts'
import { isCupRow, type Row } from '#domain/order/rows.ts'
import {
  type Addition,
  addIn,
  type Cart,
  type CartChange,
  type CartItem,
  changeCartIn,
  idsOf,
  rowWithId,
} from './cart.ts'
import { type SavedDesign, storedDesigns } from './designs.ts'
import { type Device, thisDevice } from './device.ts'
import { newKey } from './new-key.ts'
import { isSame } from './storage/merging.ts'
import type { Transaction } from './storage/rows.ts'

/** With the designs that left with the last row, which Undo brings back. */
type RowsChange = CartChange & { designs?: SavedDesign[] }

/** An emptied cart takes its code and the unkept designs along, so that the next buyer finds neither. */
export async function changeRowsIn(
  transaction: Transaction,
  change: (rows: CartItem[]) => CartItem[],
): Promise<RowsChange> {
  const changed = await changeCartIn(transaction, (cart) => {
    const lines = change(cart.lines)
    return { lines, code: lines.length > 0 ? cart.code : null }
  })
  if (changed.after.length > 0) return changed
  const designs = (await storedDesigns.read(transaction)) ?? []
  storedDesigns.write(
    transaction,
    designs.filter(({ isRemembered }) => isRemembered),
  )
  return { ...changed, designs: designs.filter(({ isRemembered }) => !isRemembered) }
}

const changeRows = (device: Device, change: (rows: CartItem[]) => CartItem[]): Promise<RowsChange> =>
  device.store.saveOrHold((transaction) => changeRowsIn(transaction, change))

export function addToCart(addition: Addition, device = thisDevice): Promise<CartChange> {
  return device.store.saveOrHold((transaction) => addIn(transaction, addition))
}

/** Unlike an addition from the shop, it is the same buyer's, and leaves the checkout's draft open. */
export function addCopy(original: CartItem, copy: Row, device = thisDevice): Promise<CartChange> {
  const row = { ...copy, id: newKey() }
  return changeRows(device, (rows) =>
    rows.toSpliced(rows.findIndex(({ id }) => id === original.id) + 1 || rows.length, 0, row),
  )
}

/** What has joined a row since it was opened. */
function joinedSince(opened: CartItem, row: CartItem): CartItem[] {
  const [id, ...joinedIds] = idsOf(row).filter((other) => !idsOf(opened).includes(other))
  const [quantity, holders] = [row.quantity - opened.quantity, row.holdersPerBox - opened.holdersPerBox]
  if (!id || quantity < 1) return []
  const holder = holders > 0 ? row.holder : 'none'
  return [{ ...row, id, joinedIds, quantity, holder, holdersPerBox: Math.max(0, holders) }]
}

/** Puts an edited row in place of the one that was opened. If another tab has removed or ordered that, it is added. */
export function replaceRow(opened: CartItem, edited: Row, device = thisDevice): Promise<CartChange> {
  // In other colours, it is no longer the row that an order or a link offered.
  const isSameCup = edited.cupColor === opened.cupColor && edited.inkColor === opened.inkColor
  const row = { ...edited, id: isSameCup ? opened.id : newKey(), joinedIds: isSameCup ? opened.joinedIds : [] }
  return changeRows(device, (rows) => {
    const held = rowWithId(rows, opened.id)
    return held ? rows.toSpliced(rows.indexOf(held), 1, row, ...joinedSince(opened, held)) : [...rows, row]
  })
}

/** Counts from the stored number, so that a tap made before the screen has caught up is not lost. */
export function changeBoxes(id: string, count: (boxes: number) => number, device = thisDevice): Promise<CartChange> {
  const counted = (row: CartItem): number => Math.max(1, Math.min(LIMITS.boxesPerRow, count(row.quantity)))
  return changeRows(device, (rows) => rows.map((row) => (row.id === id ? { ...row, quantity: counted(row) } : row)))
}

export function removeRow(id: string, device = thisDevice): Promise<CartChange> {
  return changeRows(device, (rows) => rows.filter((row) => row.id !== id))
}

export function emptyCart(device = thisDevice): Promise<CartChange> {
  return changeRows(device, () => [])
}

/** `designFor` gives each row the design as it was traced for that row's ink. */
export function putDesignOnAllCups(
  designFor: (row: Row) => Design | undefined,
  device = thisDevice,
): Promise<CartChange> {
  return changeRows(device, (rows) => rows.map((row) => (isCupRow(row) ? { ...row, design: designFor(row) } : row)))
}

/** The rows of one cart that another lacks, or holds otherwise. */
function rowsMissing(rows: CartItem[], among: CartItem[]): CartItem[] {
  return rows.filter((row) => !among.some((other) => other.id === row.id && isSame(other, row)))
}

/** Takes back one change and keeps any later ones. Resolves with false if the rows that it made have changed since. */
export async function undoChange({ before, after, designs = [] }: RowsChange, device = thisDevice): Promise<boolean> {
  const [made, gone] = [rowsMissing(after, before.lines), rowsMissing(before.lines, after)]
  let isUndone = false
  function undone({ lines, code, washing }: Cart): Partial<Cart> {
    isUndone = rowsMissing(made, lines).length === 0
    if (!isUndone) return {}
    const rows = rowsMissing(lines, made)
    for (const row of gone) if (!rowWithId(rows, row.id)) rows.splice(before.lines.indexOf(row), 0, row)
    return { lines: rows, ...(after.length === 0 && { code: code ?? before.code, washing: washing ?? before.washing }) }
  }
  await device.store.saveOrHold(async (transaction) => {
    await changeCartIn(transaction, undone)
    const saved = (await storedDesigns.read(transaction)) ?? []
    const returned = designs.filter((one) => !saved.some((other) => isSame(one, other)))
    if (returned.length > 0)
      storedDesigns.write(
        transaction,
        [...returned, ...saved].sort((a, b) => b.savedAt - a.savedAt),
      )
  })
  return isUndone
}
