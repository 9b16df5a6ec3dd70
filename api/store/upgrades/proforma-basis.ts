import * as v from 'valibot'
import { text } from '#domain/plain.ts'

const place = { country: text, postcode: text }
const orderSchema = v.looseObject({
  ...place,
  vatNumber: text,
  delivery: v.optional(v.looseObject(place)),
  typed: v.optional(v.record(text, v.unknown())),
  history: v.array(v.looseObject({ step: text })),
  proformas: v.optional(v.array(v.looseObject({}))),
})

/** The latest pro-forma notes the details that it was made for. One that may have been corrected since is left empty. */
export function noteProformaBasis(older: unknown): unknown {
  const order = v.parse(orderSchema, older)
  const { proformas, delivery, typed = {} } = order
  if (!proformas?.length) return order
  const lastStep = order.history.findLast(({ step }) => step === 'proforma_sent' || step === 'details_corrected')
  const known = (field: 'vatNumber' | 'country' | 'postcode'): string =>
    lastStep?.step === 'details_corrected' && field in typed ? '' : order[field]
  const { country, postcode } = delivery ?? { country: known('country'), postcode: known('postcode') }
  const basis = { vatNumber: known('vatNumber'), country: known('country'), destination: { country, postcode } }
  return { ...order, proformas: proformas.with(-1, { ...proformas.at(-1), basis }) }
}
