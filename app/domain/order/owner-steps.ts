import * as v from 'valibot'
import { proformaTermsSchema } from '../billing/proforma.ts'
import { isOfOtherMemberState } from '../billing/vat.ts'
import { readVatNumber } from '../billing/vat-number.ts'
import { shopDay } from '../days.ts'
import { email, line, list, optionalParagraph, paragraph, typedText, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { percentage } from '../pricing/amounts.ts'
import type { Customer } from './order.ts'
import { editedGoodsSchema } from './owner-order.ts'
import { paymentStepShape } from './payment-steps.ts'

/** The revision of the order that the owner's screen showed. A change made from a stale screen is refused. */
const revision = wholeNumber(0, Number.MAX_SAFE_INTEGER)

const isWebAddress = (url: string): boolean =>
  /^https?:\/\/[^\s/?#@]+\.[^\s/?#@]+([/?#]\S*)?$/i.test(url) && URL.canParse(url)

/** As it is pasted or typed, also without `https://`. Empty for none. */
const webAddress = v.pipe(
  line(),
  v.transform((typed) => (typed === '' || /^[a-z]+:/i.test(typed) ? typed : `https://${typed}`)),
  v.check((url) => url === '' || isWebAddress(url), 'invalid'),
)

/** The body of `POST /api/owner/orders/{id}/steps`. */
export const ownerStepSchema = v.variant('step', [
  paymentStepShape,
  v.object({
    revision,
    step: v.literal('payment_removed'),
    paymentId: line(1),
    comment: optionalParagraph,
  }),
  v.object({
    revision,
    step: v.picklist(['shipped', 'carrier_link_changed']),
    comment: optionalParagraph,
    carrierUrl: v.nullish(webAddress, ''),
  }),
  v.object({
    revision,
    step: v.picklist([
      'no_answer_needed',
      'approved',
      'mockup_waived',
      'designs_approved',
      'in_production',
      'cancelled',
      'money_kept',
      'keeping_undone',
      'link_revoked',
    ]),
    comment: optionalParagraph,
  }),
])
export type OwnerStep = v.InferOutput<typeof ownerStepSchema>

/** The goods come as the editor's `rows` and `charges`, or as the draft's `lines`. With neither, they stay. */
export const revisedTermsSchema = v.object({
  revision,
  ...proformaTermsSchema.entries,
  lines: v.optional(proformaTermsSchema.entries.lines),
  rows: v.optional(editedGoodsSchema.entries.rows),
  charges: v.optional(editedGoodsSchema.entries.charges.wrapped),
  discountPercent: v.nullish(percentage),
})

export type RevisedTerms = v.InferOutput<typeof revisedTermsSchema>

/** The body of `POST /api/owner/orders/{id}/proformas` and of its preview, for this buyer and today. */
export function sendProformaSchema(buyer: Customer, now: Date): v.GenericSchema<unknown, RevisedTerms> {
  const mayBeExempt = isOfOtherMemberState(readVatNumber(buyer.vatNumber, buyer.country))
  return v.pipe(
    revisedTermsSchema,
    v.forward(
      v.check(({ rows, charges = [] }) => !rows || rows.length + charges.length > 0, 'required'),
      ['rows'],
    ),
    v.forward(
      v.check(({ validUntil }) => validUntil >= shopDay(now), 'in_the_past'),
      ['validUntil'],
    ),
    v.forward(
      v.check(({ vat, viesConfirmed }) => vat.treatment !== 'intra_eu' || (mayBeExempt && viesConfirmed), 'needs_vies'),
      ['vat'],
    ),
    v.forward(
      v.check(
        ({ serviceVat, viesConfirmed }) => serviceVat?.treatment !== 'reverse_charge' || (mayBeExempt && viesConfirmed),
        'needs_vies',
      ),
      ['serviceVat'],
    ),
  )
}

/** The text fields of the form that is sent to `POST /api/owner/orders/{id}/mockups`, beside its `files`. */
export const sendMockupSchema = v.object({
  revision,
  comment: optionalParagraph,
  /** The body of `POST …/proformas`, as JSON. That pro-forma is issued in the same write, and one e-mail brings both. */
  proforma: v.optional(v.pipe(typedText(LIMITS.bodyBytes), v.parseJson(undefined, 'invalid'), revisedTermsSchema)),
  /** The lines that it shows, with commas between. Without it, it shows them all. */
  lineIds: v.optional(
    v.pipe(
      paragraph(1),
      v.transform((ids): unknown => ids.split(',')),
      list(line(1), LIMITS.rowsPerOrder),
    ),
  ),
})

export const MOCKUP_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'application/pdf']
export const MOCKUP_LIMITS = { files: LIMITS.rowsPerOrder, bytes: LIMITS.artworkBytes }

/** An order that was taken on the phone may have no address, so its number stands for one. */
const orderNumber = v.pipe(v.string(), v.toUpperCase(), v.regex(/^BC-[\w-]+$/))

/** The body of the personal data routes. An address in a URL would reach the logs. */
export const personSchema = v.object({ email: v.pipe(line(1), v.union([email, orderNumber], 'invalid_email')) })
