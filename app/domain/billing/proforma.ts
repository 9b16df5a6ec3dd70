import * as v from 'valibot'
import { calendarDay, line, list, optionalLine, optionalParagraph, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { figuresSchema, issuedTermsSchema, proformaBasisSchema } from '../order/paperwork.ts'
import { flag, text, whole } from '../plain.ts'
import { cents, percentage } from '../pricing/amounts.ts'
import { percentOf } from '../pricing/pricing.ts'
import { SHIPPING_ZONES } from './shipping.ts'
import { isExempt, VAT_TREATMENTS, type Vat } from './vat.ts'

export const proformaLineSchema = v.object({
  /** The order's line that it bills. A charge that the owner wrote has none. */
  lineId: v.optional(line(1)),
  /** All the lines of a row, where it bills more than that one. */
  lineIds: v.optional(list(line(1), LIMITS.linesPerOrder)),
  description: line(1),
  /** 0 for a charge that fills no box. */
  boxes: wholeNumber(0, 100_000),
  /** The whole line: box prices are not linear, so there is no unit price. */
  amountCents: cents,
  /** Whether the discount covers it. Boxes that are added at the list price stay at the list price. */
  discounted: v.nullish(v.boolean(), true),
})
export type ProformaLine = v.InferOutput<typeof proformaLineSchema>

/** Room for a full order and the owner's own additions. */
export const MOST_PROFORMA_LINES = LIMITS.linesPerOrder + 20

const vatSchema = v.pipe(
  v.object({ treatment: v.picklist(VAT_TREATMENTS), rate: percentage }, 'required'),
  v.forward(
    v.check(({ treatment, rate }) => isExempt(treatment) === (rate === 0), 'out_of_range'),
    ['rate'],
  ),
)

/** What the owner decides about a pro-forma. Every figure follows from it. */
export const proformaTermsSchema = v.object({
  lines: v.pipe(list(proformaLineSchema, MOST_PROFORMA_LINES), v.minLength(1, 'required')),
  discountPercent: v.nullish(percentage, 0),
  shippingCents: v.pipe(
    v.nonNullable(v.unknown(), 'required'),
    v.transform((sent) => (typeof sent === 'object' ? '' : String(sent))),
    cents,
  ),
  expressCents: v.nullish(cents, 0),
  destination: v.object({ country: line(2), postcode: optionalLine }),
  viesConfirmed: v.nullish(v.boolean(), false),
  vat: vatSchema,
  validUntil: calendarDay,
  /** Printed under the figures. */
  remark: optionalParagraph,
})
export type ProformaTerms = v.InferOutput<typeof proformaTermsSchema>

/** Terms that may still lack what only the owner can supply. */
export type DraftTerms = Omit<ProformaTerms, 'shippingCents' | 'vat'> & {
  shippingCents: number | null
  vat: Vat | null
}

export type ProformaFigures = v.InferOutput<typeof figuresSchema>

export const draftQuerySchema = v.object({
  shippingCents: v.optional(cents),
  viesConfirmed: v.optional(
    v.pipe(
      v.picklist(['true', 'false']),
      v.transform((typed) => typed === 'true'),
    ),
  ),
})
export type DraftQuery = v.InferOutput<typeof draftQuerySchema>

/** What a pro-forma would say. */
export const proformaDraftSchema = v.object({
  ...issuedTermsSchema.entries,
  ...figuresSchema.entries,
  shippingCents: v.nullable(whole),
  vat: v.nullable(issuedTermsSchema.entries.vat),
  vatRate: v.nullable(v.number()),
  basis: proformaBasisSchema,
  /** What a change of the order has touched since the last pro-forma. All else is as it was there. */
  afresh: v.array(v.picklist(['vies', 'vat', 'shipping'])),
  /** The first two must be supplied, and the figures leave them out. The others would be left off the PDF. */
  missing: v.array(v.picklist(['shipping', 'vat', 'company', 'bank'])),
  vatNumberCheck: v.picklist(['none', 'valid', 'invalid', 'unchecked']),
  /** The buyer's and the company's details that the PDF may print as boxes. */
  unprintable: v.array(text),
  /** With these the editor follows a change of destination or boxes by itself. */
  tables: v.object({
    vat: v.object({ rates: v.record(text, v.number()), belowThreshold: flag }),
    shipping: v.array(v.object({ zone: v.picklist(SHIPPING_ZONES), upToBoxes: whole, cents: whole })),
  }),
})
export type ProformaDraft = v.InferOutput<typeof proformaDraftSchema>

const sumOf = (lines: ProformaLine[]): number => lines.reduce((sum, { amountCents }) => sum + amountCents, 0)

export function boxesOf(lines: Pick<ProformaLine, 'boxes'>[]): number {
  return lines.reduce((sum, { boxes }) => sum + boxes, 0)
}

export function figuresOf(
  terms: Pick<DraftTerms, 'lines' | 'discountPercent' | 'shippingCents' | 'expressCents' | 'vat'>,
): ProformaFigures {
  const subtotalCents = sumOf(terms.lines)
  const discountCents = percentOf(sumOf(terms.lines.filter(({ discounted }) => discounted)), terms.discountPercent)
  const netCents = subtotalCents - discountCents + (terms.shippingCents ?? 0) + terms.expressCents
  const vatCents = percentOf(netCents, terms.vat?.rate ?? 0)
  return { subtotalCents, discountCents, netCents, vatCents, totalCents: netCents + vatCents }
}

/** PF-2026-00042-2 is the second pro-forma of order BC-2026-00042, so no number can be given twice. */
export function proformaNumber(orderId: string, revision: number): string {
  return `${orderId.replace(/^BC/, 'PF')}-${revision}`
}
