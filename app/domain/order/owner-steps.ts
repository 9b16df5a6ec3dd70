import * as v from 'valibot'
import { proformaLineSchema, proformaTermsSchema } from '../billing/proforma.ts'
import { isOfOtherMemberState } from '../billing/vat.ts'
import { readVatNumber } from '../billing/vat-number.ts'
import { PRODUCTS } from '../catalog/catalog.ts'
import { shopDay } from '../days.ts'
import { email, line, list, optionalParagraph, paragraph, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { withWholePhone } from '../places/phone.ts'
import { type Customer, customerSchema, eventDetailsSchema } from './order.ts'
import { paymentStepShape } from './payment-steps.ts'

/** The revision of the order that the owner's screen showed. A change made from a stale screen is refused. */
const revision = wholeNumber(0, Number.MAX_SAFE_INTEGER)

/** The body of `POST /api/owner/orders/{id}/steps`. */
export const ownerStepSchema = v.variant('step', [
  paymentStepShape,
  /** With no `paymentId` it removes every payment. */
  v.object({
    revision,
    step: v.literal('payment_removed'),
    paymentId: v.optional(line(1)),
    comment: optionalParagraph,
  }),
  v.object({
    revision,
    step: v.picklist([
      'approved',
      'mockup_waived',
      'designs_approved',
      'in_production',
      'shipped',
      'cancelled',
      'link_revoked',
    ]),
    comment: optionalParagraph,
  }),
])
export type OwnerStep = v.InferOutput<typeof ownerStepSchema>

export const revisedTermsSchema = v.object({ revision, ...proformaTermsSchema.entries })
type RevisedTerms = v.InferOutput<typeof revisedTermsSchema>

/** The body of `POST /api/owner/orders/{id}/proformas` and of its preview, for this buyer and today. */
export function sendProformaSchema(buyer: Customer, now: Date): v.GenericSchema<unknown, RevisedTerms> {
  const mayBeExempt = isOfOtherMemberState(readVatNumber(buyer.vatNumber, buyer.country))
  return v.pipe(
    revisedTermsSchema,
    v.forward(
      v.check(({ validUntil }) => validUntil >= shopDay(now), 'in_the_past'),
      ['validUntil'],
    ),
    v.forward(
      v.check(({ vat, viesConfirmed }) => vat.treatment !== 'intra_eu' || (mayBeExempt && viesConfirmed), 'needs_vies'),
      ['vat'],
    ),
  )
}

/** The text fields of the form that is sent to `POST /api/owner/orders/{id}/mockups`, beside its `files`. */
export const sendMockupSchema = v.object({
  revision,
  comment: optionalParagraph,
  /** The lines that it shows, with commas between. Without it, it shows them all. */
  lineIds: v.optional(
    v.pipe(
      paragraph(1),
      v.transform((ids): unknown => ids.split(',')),
      list(line(1), LIMITS.linesPerOrder),
    ),
  ),
})

export const MOCKUP_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'application/pdf']
export const MOCKUP_LIMITS = { files: LIMITS.linesPerOrder, bytes: LIMITS.artworkBytes }

const quotedLineSchema = v.object({
  ...v.omit(proformaLineSchema, ['lineId', 'lineIds']).entries,
  productId: v.nullish(v.picklist(PRODUCTS.map(({ id }) => id))),
})

/** The body of `POST /api/owner/messages/{id}/order`. */
export const quotedOrderSchema = withWholePhone(
  v.object({
    ...customerSchema.entries,
    eventDate: eventDetailsSchema.entries.eventDate,
    lines: v.pipe(list(quotedLineSchema, LIMITS.linesPerOrder), v.minLength(1, 'required')),
  }),
)
export type QuotedOrder = v.InferOutput<typeof quotedOrderSchema>

/** An order that was taken on the phone may have no address, so its number stands for one. */
const orderNumber = v.pipe(v.string(), v.toUpperCase(), v.regex(/^BC-[\w-]+$/))

/** The body of the personal data routes. An address in a URL would reach the logs. */
export const personSchema = v.object({ email: v.pipe(line(1), v.union([email, orderNumber], 'invalid_email')) })
