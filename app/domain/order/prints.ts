import * as v from 'valibot'
import { billedBoxesOf } from '../billing/billed-boxes.ts'
import { CUP_COLORS } from '../catalog/cup-options.ts'
import { designSchema } from '../design/schemas.ts'
import { storedDesignSchema } from '../design/stored-design.ts'
import { line, list, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { moment, text, whole } from '../plain.ts'
import { isApprovedState } from './order-states.ts'
import { type Cover, type Mockup, termsToBill } from './paperwork.ts'
import type { StoredOrder } from './records.ts'
import { cupLinesOf } from './rows.ts'

const printSchema = v.object({
  lineId: text,
  productId: whole,
  cupColor: v.picklist(CUP_COLORS),
  inkColor: text,
  boxes: whole,
  cups: whole,
  designId: v.optional(whole),
  /** It has no version where the mock-up was waived. */
  approval: v.nullable(v.object({ version: v.optional(whole), at: moment })),
})
/** A cup line that is to be made. */
export type Print = v.InferOutput<typeof printSchema>

/** The answer of `GET /api/owner/orders/{id}/designs`. */
export const orderDesignsSchema = v.object({
  revision: whole,
  designs: v.array(storedDesignSchema),
  lines: v.array(printSchema),
  unapprovedLineIds: v.array(text),
  film: v.object({ pages: whole, leftOutLineIds: v.array(text) }),
})
export type OrderDesigns = v.InferOutput<typeof orderDesignsSchema>

/** The body of `PUT /api/owner/orders/{id}/designs`. Null takes the design off. */
export const designChangeSchema = v.object({
  revision: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  lineIds: v.pipe(list(line(1), LIMITS.linesPerOrder), v.minLength(1, 'required')),
  design: v.nullable(designSchema),
})
export type DesignChange = v.InferOutput<typeof designChangeSchema>

export const coverOf = ({ lineId, designId }: Cover): Cover => ({ lineId, designId })

/** What a mock-up showed on a line. The first release named no lines, and had no designs. */
export function shownOn({ covers }: Mockup, lineId: string): Cover | undefined {
  return covers ? covers.find((cover) => cover.lineId === lineId) : { lineId }
}

function waiverOf({ history, waived = [] }: StoredOrder, lineId: string): (Cover & { at: string }) | undefined {
  const ofFirstRelease = history.find(({ step }) => step === 'mockup_waived')
  return waived.findLast((other) => other.lineId === lineId) ?? (ofFirstRelease && { lineId, at: ofFirstRelease.at })
}

/** A line's last mock-up or waiver decides, and holds only for the cup and the design that the line had then. */
function approvalOf(order: StoredOrder, { lineId, designId }: Cover, restyledAt = ''): Print['approval'] {
  const { state, history, mockups = [] } = order
  if (!isApprovedState(state)) return null
  const mockup = mockups.findLast((sent) => shownOn(sent, lineId))
  const waiver = waiverOf(order, lineId)
  if (![waiver?.at, mockup?.sentAt].some((at = '') => at > restyledAt)) return null
  if (waiver && waiver.at > (mockup?.sentAt ?? '')) return waiver.designId === designId ? { at: waiver.at } : null
  if (!mockup || shownOn(mockup, lineId)?.designId !== designId) return null
  const { version } = mockup
  const verdict = history.findLast(
    (entry) => entry.version === version && (entry.step === 'approved' || entry.step === 'changes_requested'),
  )
  return verdict?.step === 'approved' ? { version, at: verdict.at } : null
}

/** By the latest pro-forma, where there is one, since the owner may have changed or dropped lines. */
export function printsOf(order: StoredOrder): Print[] {
  const terms = termsToBill(order)
  const billed = terms && billedBoxesOf(terms.lines, order.items)
  return cupLinesOf(order.items).flatMap(
    ({ id: lineId, productId, cupColor, inkColor, designId, quantity, product, restyledAt }) => {
      const boxes = billed ? (billed.get(lineId) ?? 0) : quantity
      if (boxes === 0) return []
      const approval = approvalOf(order, { lineId, designId }, restyledAt)
      return { lineId, productId, cupColor, inkColor, boxes, cups: boxes * product.unitsPerBox, designId, approval }
    },
  )
}
