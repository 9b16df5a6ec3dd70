import { boxesOf, type DraftTerms, type ProformaDraft } from '#domain/billing/proforma.ts'
import { shippingFor } from '#domain/billing/shipping.ts'
import { readVatNumber, suggestVat } from '#domain/billing/vat.ts'
import type { Customer } from '#domain/order/order.ts'

/** Applies an edit. VAT follows what decides it, and shipping follows the table until the owner has typed an amount. */
export function editTerms(
  terms: DraftTerms,
  edit: Partial<DraftTerms>,
  buyer: Customer,
  tables: ProformaDraft['tables'],
): DraftTerms {
  const edited = { ...terms, ...edit }
  const { destination, viesConfirmed } = edited
  const byTable = ({ destination, lines }: DraftTerms): number | null =>
    shippingFor(tables.shipping, destination, boxesOf(lines))
  const sale = { destination, viesConfirmed, vatNumber: readVatNumber(buyer.vatNumber, buyer.country) }
  const followsTable = !('shippingCents' in edit) && terms.shippingCents === byTable(terms)
  return {
    ...edited,
    vat: 'destination' in edit || 'viesConfirmed' in edit ? suggestVat(sale, tables.vat) : edited.vat,
    shippingCents: followsTable ? byTable(edited) : edited.shippingCents,
  }
}

/** What each part of the pro-forma's editor is given. */
export interface TermsProps {
  terms: DraftTerms
  edit(part: Partial<DraftTerms>): void
  errorAt(path: string): string | undefined
}
