import * as v from 'valibot'
import { VAT_TREATMENTS } from '../billing/vat.ts'
import { flag, moment, text, whole } from '../plain.ts'

/** A file that was sent to the buyer. It is named by its hash, so it cannot change. */
export const orderDocumentSchema = v.object({ sha256: text, filename: text, contentType: text })
export type OrderDocument = v.InferOutput<typeof orderDocumentSchema>

export const namedFileSchema = v.object({ sha256: text, name: text, size: whole, type: text })

const billedLineSchema = v.object({ description: text, boxes: whole, amountCents: whole, discounted: flag })

export const issuedTermsSchema = v.object({
  lines: v.array(
    v.object({ ...billedLineSchema.entries, lineId: v.optional(text), lineIds: v.optional(v.array(text)) }),
  ),
  discountPercent: v.number(),
  shippingCents: whole,
  expressCents: whole,
  destination: v.object({ country: text, postcode: text }),
  viesConfirmed: flag,
  vat: v.object({ treatment: v.picklist(VAT_TREATMENTS), rate: v.number() }),
  validUntil: text,
  remark: text,
})

export const figuresSchema = v.object({
  subtotalCents: whole,
  discountCents: whole,
  /** After the discount, with shipping and the express fee, which are taxed as the goods are. */
  netCents: whole,
  vatCents: whole,
  totalCents: whole,
})

/** The buyer's VAT number and country, and the order's own destination, when terms were worked out. */
export const proformaBasisSchema = v.object({
  vatNumber: text,
  country: text,
  destination: issuedTermsSchema.entries.destination,
})
export type ProformaBasis = v.InferOutput<typeof proformaBasisSchema>

const issuedProformaSchema = v.object({
  number: text,
  issuedAt: moment,
  terms: issuedTermsSchema,
  figures: figuresSchema,
  /** Of the first release's pro-formas, only an order's latest has it. */
  basis: v.optional(proformaBasisSchema),
  document: orderDocumentSchema,
  /** The design templates that went with it, one for each cup model. */
  templates: v.array(orderDocumentSchema),
})
export type IssuedProforma = v.InferOutput<typeof issuedProformaSchema>

/** A line, with the design that it had when it was shown or approved. */
const coverSchema = v.object({ lineId: text, designId: v.optional(whole) })
export type Cover = v.InferOutput<typeof coverSchema>

export const mockupSchema = v.object({
  version: whole,
  sentAt: moment,
  comment: text,
  documents: v.array(orderDocumentSchema),
  /** The first release recorded neither of these. */
  covers: v.optional(v.array(coverSchema)),
  leftOutLineIds: v.optional(v.array(text)),
})
export type Mockup = v.InferOutput<typeof mockupSchema>

export const paymentSchema = v.object({
  amountCents: whole,
  /** YYYY-MM-DD. */
  paidOn: text,
})
export type Payment = v.InferOutput<typeof paymentSchema>

/** A refund has an amount below zero. */
export const paymentRecordSchema = v.object({ id: text, ...paymentSchema.entries })
export type PaymentRecord = v.InferOutput<typeof paymentRecordSchema>

export const mockupAnswerSchema = v.object({
  at: moment,
  version: whole,
  answer: v.picklist(['approve', 'request_changes']),
  comment: text,
  /** `replaced`: a newer mock-up was sent meanwhile. `too_late`: production has started, or the order is closed. */
  outcome: v.picklist(['recorded', 'replaced', 'too_late']),
})
export type MockupAnswer = v.InferOutput<typeof mockupAnswerSchema>
export type AnswerOutcome = MockupAnswer['outcome']

export const quotedLineSchema = v.object({
  id: text,
  ...billedLineSchema.entries,
  /** The cup model, where the line is for one. It decides which design templates are sent. */
  productId: v.nullish(whole),
})

/** What an order gathers on its way to shipment. A new order has none of it. */
export const paperworkSchema = v.object({
  /** Oldest first, as are the mock-ups and the answers. */
  proformas: v.optional(v.array(issuedProformaSchema)),
  mockups: v.optional(v.array(mockupSchema)),
  /** What the next pro-forma must bill, while the latest one no longer fits an edited order. */
  pendingBill: v.optional(
    v.object({
      ...v.pick(issuedTermsSchema, ['lines', 'discountPercent']).entries,
      templates: v.array(orderDocumentSchema),
    }),
  ),
  /** What was approved without a mock-up. */
  waived: v.optional(v.array(v.object({ ...coverSchema.entries, at: moment }))),
  /** With their Idempotency-Keys, so that a replay gets the first outcome again. */
  answers: v.optional(v.array(v.object({ ...mockupAnswerSchema.entries, key: text }))),
  /** In the order in which they were recorded. */
  payments: v.optional(v.array(paymentRecordSchema)),
  /** Files that the buyer added on the order's page. */
  addedArtwork: v.optional(v.array(namedFileSchema)),
  /** The message that the order was made from, if any, and the lines that the owner wrote beside the catalog's. */
  quote: v.optional(v.object({ messageId: v.optional(text), lines: v.array(quotedLineSchema) })),
  erasedAt: v.optional(moment),
})
export type Paperwork = v.InferOutput<typeof paperworkSchema>

/** The latest pro-forma's lines and discount, with any edit of the order since. Undefined before the first. */
export function termsToBill(order: Paperwork): Pick<IssuedProforma['terms'], 'lines' | 'discountPercent'> | undefined {
  return order.pendingBill ?? order.proformas?.at(-1)?.terms
}

export function documentsOf({ proformas = [], mockups = [], pendingBill }: Paperwork): OrderDocument[] {
  return [
    ...proformas.flatMap(({ document, templates }) => [document, ...templates]),
    ...(pendingBill?.templates ?? []),
    ...mockups.flatMap(({ documents }) => documents),
  ]
}
