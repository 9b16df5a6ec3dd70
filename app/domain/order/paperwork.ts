import * as v from 'valibot'
import { SERVICE_TREATMENTS, VAT_TREATMENTS } from '../billing/vat.ts'
import { CUP_COLORS } from '../catalog/cup-options.ts'
import { storedPlacementSchema } from '../design/stored-design.ts'
import { flag, moment, text, whole } from '../plain.ts'
import { orderRowSchema, storedChargeSchema } from './row-schemas.ts'

/** A file that was sent to the buyer. It is named by its hash, so it cannot change. */
export const orderDocumentSchema = v.object({ sha256: text, filename: text, contentType: text })
export type OrderDocument = v.InferOutput<typeof orderDocumentSchema>

export const namedFileSchema = v.object({ sha256: text, name: text, size: whole, type: text })

export const goodsSchema = v.object({
  items: v.array(orderRowSchema),
  charges: v.array(storedChargeSchema),
  discountPercent: v.number(),
})

export const issuedTermsSchema = v.object({
  /** The goods in the words in which they are printed. */
  lines: v.array(
    v.object({
      lineId: v.optional(text),
      description: text,
      boxes: whole,
      amountCents: whole,
      discounted: flag,
      isService: v.optional(flag),
    }),
  ),
  discountPercent: v.number(),
  shippingCents: whole,
  expressCents: whole,
  destination: v.object({ country: text, postcode: text }),
  viesConfirmed: flag,
  vat: v.object({ treatment: v.picklist(VAT_TREATMENTS), rate: v.number() }),
  /** Of the lines that are services, if there are any. */
  serviceVat: v.optional(v.object({ treatment: v.picklist(SERVICE_TREATMENTS), rate: v.number() })),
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
  /** What it was made for. Of those from before release 1.2, only one that still fitted then has both. */
  goods: v.optional(goodsSchema),
  basis: v.optional(proformaBasisSchema),
  document: orderDocumentSchema,
  /** The design templates that went with it, one for each cup model. */
  templates: v.array(orderDocumentSchema),
})
export type IssuedProforma = v.InferOutput<typeof issuedProformaSchema>

const dimensionsSchema = v.object({
  ...v.entriesFromList(['heightMm', 'topDiameterMm', 'bottomDiameterMm'], v.number()),
  measured: flag,
})

/** A row's print, as it was when it was shown or approved. */
const coverSchema = v.object({
  lineId: text,
  productId: whole,
  cupColor: v.picklist(CUP_COLORS),
  inkColor: text,
  fillLineMl: v.optional(whole),
  designId: v.optional(whole),
  /** The cup that gave the design its size. Without it, the price list's, which has not changed since. */
  cup: v.optional(dimensionsSchema),
  /** Where the elements keep that size on the cup as it was measured later. Null if it cannot hold them. */
  refitted: v.nullish(v.object({ cup: dimensionsSchema, placements: v.array(storedPlacementSchema) })),
})

export type Cover = v.InferOutput<typeof coverSchema>

/** It has no version where the owner vouched for the print. */
const approvalSchema = v.object({ ...coverSchema.entries, at: moment, version: v.optional(whole) })

export type Approval = v.InferOutput<typeof approvalSchema>

export const mockupSchema = v.object({
  version: whole,
  sentAt: moment,
  comment: text,
  documents: v.array(orderDocumentSchema),
  covers: v.array(coverSchema),
  leftOutLineIds: v.array(text),
})

export type Mockup = v.InferOutput<typeof mockupSchema>

export const paymentSchema = v.object({
  amountCents: whole,
  /** YYYY-MM-DD. */
  paidOn: text,
})
export type Payment = v.InferOutput<typeof paymentSchema>

export const paymentRecordSchema = v.object({
  id: text,
  ...paymentSchema.entries,
  /** A refund has an amount below zero, and notes what was billed when it was made. */
  billedCents: v.optional(whole),
})

export type PaymentRecord = v.InferOutput<typeof paymentRecordSchema>

export const mockupAnswerSchema = v.object({
  at: moment,
  version: whole,
  answer: v.picklist(['approve', 'request_changes']),
  comment: text,
  /** `replaced`: a newer mock-up was sent, or a print changed. `too_late`: production has started, or the order is closed. */
  outcome: v.picklist(['recorded', 'replaced', 'too_late']),
})
export type MockupAnswer = v.InferOutput<typeof mockupAnswerSchema>
export type AnswerOutcome = MockupAnswer['outcome']

/** What an order gathers on its way to shipment. A new order has none of it. */
export const paperworkSchema = v.object({
  /** Oldest first, as are the mock-ups and the answers. */
  proformas: v.optional(v.array(issuedProformaSchema)),
  mockups: v.optional(v.array(mockupSchema)),
  /** The design templates of an order that has been edited since its latest pro-forma. */
  templates: v.optional(v.array(orderDocumentSchema)),
  /** A mock-up that shows one of these prints again, or a request to change it, takes it off this list. */
  approvals: v.optional(v.array(approvalSchema)),
  /** With their Idempotency-Keys, so that a replay gets the first outcome again. */
  answers: v.optional(v.array(v.object({ ...mockupAnswerSchema.entries, key: text }))),
  /** In the order in which they were recorded. */
  payments: v.optional(v.array(paymentRecordSchema)),
  /** What the owner keeps of a cancelled order's payments. Never more than they come to. */
  keptCents: v.optional(whole),
  /** Where the carrier shows the shipment. */
  carrierUrl: v.optional(text),
  erasedAt: v.optional(moment),
  /** A restore has forgotten what was sent since its backup, and none of those numbers may be given again. */
  afterRestore: v.optional(
    v.object({
      /** Ends the numbers of later pro-formas. */
      series: text,
      /** The first version that no mock-up is known to have had. */
      nextVersion: whole,
      /** From this version on, a forgotten mock-up may have had the same. An answer must then name its `sentAt`. */
      doubtfulFrom: v.optional(whole),
    }),
  ),
})
export type Paperwork = v.InferOutput<typeof paperworkSchema>

export const nextMockupVersionOf = ({ mockups, afterRestore }: Paperwork): number =>
  Math.max((mockups?.at(-1)?.version ?? 0) + 1, afterRestore?.nextVersion ?? 0)

export function documentsOf({ proformas = [], mockups = [], templates = [] }: Paperwork): OrderDocument[] {
  return [
    ...proformas.flatMap(({ document, templates }) => [document, ...templates]),
    ...templates,
    ...mockups.flatMap(({ documents }) => documents),
  ]
}
