import { isDeepStrictEqual } from 'node:util'
import { type Design, labelOf } from '#domain/design/design.ts'
import type { OrderLine } from '#domain/order/line.ts'
import { type DesignChange, type OrderDesigns, printsOf } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'
import { ApiError } from '../../errors.ts'
import type { Stores } from '../../store/stores.ts'
import { planFilm } from '../films/film-plan.ts'
import { advance, assertCanTake } from '../orders/advance.ts'
import type { Services } from '../services.ts'

/** Every version is kept in the order's record, whose file is shared with other orders. */
const MOST_DESIGNS = 300

export function designsOf(stores: Stores, order: StoredOrder): OrderDesigns {
  const lines = printsOf(order)
  const { pages, leftOut } = planFilm(order, stores.artwork)
  return {
    revision: order.revision,
    designs: order.designs ?? [],
    lines,
    unapprovedLineIds: lines.filter(({ approval }) => !approval).map(({ lineId }) => lineId),
    film: { pages: pages.length, leftOutLineIds: leftOut.map(({ lineId }) => lineId) },
  }
}

export function assertCupLines(order: StoredOrder, lineIds: string[]): void {
  const known = new Set(cupLinesOf(order.items).map(({ id }) => id))
  const stray = lineIds.findIndex((lineId) => !known.has(lineId))
  if (stray < 0) return
  const fields = { [`lineIds.${stray}`]: 'invalid' }
  throw new ApiError(422, 'invalid', `This order has no cup line with the id ${lineIds[stray]}.`, fields)
}

/** A design that the order already has keeps its id, and so any approval. */
function listing(designs: Design[], design: Design): { designs: Design[]; designId: number } {
  const known = designs.findIndex((other) => isDeepStrictEqual(other, design))
  if (known >= 0) return { designs, designId: known + 1 }
  if (designs.length < MOST_DESIGNS) return { designs: [...designs, design], designId: designs.length + 1 }
  throw new ApiError(422, 'too_many', `An order keeps at most ${MOST_DESIGNS} versions of its designs.`)
}

function redesigned(order: StoredOrder, { lineIds, design }: DesignChange, origin: string): StoredOrder {
  const listed = design ? listing(order.designs ?? [], design) : undefined
  const designId = listed?.designId
  const designName = design ? labelOf(design) : undefined
  const isChanged = (line: OrderLine): boolean =>
    line.kind === 'cup' && lineIds.includes(line.id) && line.designId !== designId
  if (!order.items.some(isChanged)) return order
  const items = order.items.map((line) => (isChanged(line) ? { ...line, designId, designName } : line))
  const step = { step: 'design_changed', by: 'owner', comment: designName } as const
  return advance({ ...order, items, designs: listed?.designs ?? order.designs }, step, origin)
}

/** Gives some lines a design, or takes theirs off. The state stays, but no earlier approval covers a new design. */
export async function changeDesign(services: Services, id: string, change: DesignChange): Promise<StoredOrder> {
  const { stores, artwork, origin } = services
  const order = await stores.orders.get(id)
  assertCanTake(order, 'design_changed', change.revision)
  assertCupLines(order, change.lineIds)
  if (change.design) await artwork.assertHolds(order, change.design)
  return stores.orders.revise(id, (now) => redesigned(now, change, origin), change.revision)
}
