import * as v from 'valibot'
import { proformaLineSchema } from '../billing/proforma.ts'
import { findProduct, PRODUCTS } from '../catalog/catalog.ts'
import { NOT_APPLICABLE } from '../catalog/cup-options.ts'
import { email, language, line, list, optionalLine, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { withWholePhone } from '../places/phone.ts'
import { cents, percentage } from '../pricing/amounts.ts'
import { lineShape } from './cart-line.ts'
import { customerSchema, eventDetailsSchema } from './order.ts'

export const MOST_BOXES_PER_ROW = 100_000

const rowShape = v.object({
  /** The row of the order or quote request that it continues, by any of its lines. It keeps that row's design. */
  lineId: v.optional(line(1)),
  ...v.pick(lineShape, ['productId', 'cupColor', 'inkColor', 'holder', 'fillLineMl']).entries,
  boxes: wholeNumber(1, MOST_BOXES_PER_ROW),
  /** For the whole row. It is rounded up to whole packs. */
  holders: v.nullish(wholeNumber(0, LIMITS.cupsPerQuote), 0),
  /** The owner's own price for the whole row, holders included. */
  priceCents: v.optional(cents),
})
/** So many boxes of one product, as the owner takes them down. */
export type OwnerRow = v.InferOutput<typeof rowShape>

const volumeOf = ({ productId }: OwnerRow): number | undefined => findProduct(PRODUCTS, productId)?.cup?.volumeMl
const hasHolders = ({ holder }: OwnerRow): boolean => holder !== 'none' && holder !== NOT_APPLICABLE

const rowSchema = v.pipe(
  rowShape,
  v.forward(
    v.check((row) => !volumeOf(row) || row.cupColor !== NOT_APPLICABLE, 'required'),
    ['cupColor'],
  ),
  v.forward(
    v.check((row) => !volumeOf(row) || row.inkColor !== NOT_APPLICABLE, 'required'),
    ['inkColor'],
  ),
  v.forward(
    v.check((row) => !volumeOf(row) || !hasHolders(row) || row.holders > 0, 'required'),
    ['holders'],
  ),
  v.forward(
    v.check((row) => (row.fillLineMl ?? 0) <= (volumeOf(row) ?? Number.POSITIVE_INFINITY), 'out_of_range'),
    ['fillLineMl'],
  ),
)

/** What the catalog does not have, such as washing or a full-colour print. */
const chargeSchema = v.object({
  ...v.pick(proformaLineSchema, ['lineId', 'description', 'amountCents', 'discounted']).entries,
  boxes: v.nullish(proformaLineSchema.entries.boxes, 0),
  /** The cup model whose design template goes with it. */
  productId: v.nullish(lineShape.entries.productId),
})
export type Charge = v.InferOutput<typeof chargeSchema>

const contentShape = v.object({
  rows: list(rowSchema, LIMITS.linesPerOrder),
  charges: v.nullish(list(chargeSchema, LIMITS.linesPerOrder), []),
  discountPercent: v.nullish(percentage, 0),
  ...v.pick(eventDetailsSchema, ['eventDate', 'express', 'purchaseOrder']).entries,
})
/** What "New order" and "Edit order" both decide. */
export type OrderContent = v.InferOutput<typeof contentShape>

const hasLines = ({ rows, charges }: OrderContent): boolean => rows.length + charges.length > 0

/** The body of `PUT /api/owner/orders/{id}/content`. */
export const orderEditSchema = v.pipe(
  v.object({ revision: wholeNumber(0, Number.MAX_SAFE_INTEGER), ...contentShape.entries }),
  v.forward(
    v.check((edit) => hasLines(edit), 'required'),
    ['rows'],
  ),
)
export type OrderEdit = v.InferOutput<typeof orderEditSchema>

const optionalEmail = v.pipe(optionalLine, v.union([v.literal(''), email], 'invalid_email'))

const ownerOrderShape = v.object({
  ...contentShape.entries,
  name: customerSchema.entries.name,
  email: optionalEmail,
  ...v.entriesFromList(['phone', 'businessName', 'vatNumber', 'address', 'postcode', 'city', 'country'], optionalLine),
  ...v.pick(eventDetailsSchema, ['delivery', 'note']).entries,
  language,
  /** The message that it is made from. */
  messageId: v.optional(line(1)),
})
export type OwnerOrder = v.InferOutput<typeof ownerOrderShape>

/** The body of `POST /api/owner/orders`. A name and one way to reach the buyer are enough. */
export const ownerOrderSchema = v.pipe(
  withWholePhone(ownerOrderShape),
  v.forward(
    v.check((order) => hasLines(order), 'required'),
    ['rows'],
  ),
  v.forward(
    v.check(({ phone, email }) => phone !== '' || email !== '', 'phone_or_email'),
    ['phone'],
  ),
  // Erasure finds a message and its order together by their addresses.
  v.forward(
    v.check(({ messageId, email }) => !messageId || email !== '', 'required'),
    ['email'],
  ),
)
