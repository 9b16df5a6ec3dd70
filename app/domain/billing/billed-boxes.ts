import type { OrderLine } from '../order/line.ts'
import type { ProformaLine } from './proforma.ts'

/** The order's lines that a line of a pro-forma bills. */
export function itemsBilledBy({ lineId, lineIds }: ProformaLine, items: OrderLine[]): OrderLine[] {
  const ids = new Set(lineIds ?? [lineId])
  return items.filter(({ id }) => ids.has(id))
}

/** By line id. Where the owner changed a row's boxes, its first lines stay full and its last takes the difference. */
export function billedBoxesOf(billed: ProformaLine[], items: OrderLine[]): Map<string, number> {
  const boxes = new Map<string, number>()
  for (const line of billed) {
    let left = line.boxes
    itemsBilledBy(line, items).forEach(({ id, quantity }, index, { length }) => {
      const share = index === length - 1 ? left : Math.min(left, quantity)
      boxes.set(id, (boxes.get(id) ?? 0) + share)
      left -= share
    })
  }
  return boxes
}
