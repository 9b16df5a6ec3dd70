import { boxesOf, type DraftQuery, type DraftTerms, figuresOf, type ProformaDraft } from '#domain/billing/proforma.ts'
import { shippingFor } from '#domain/billing/shipping.ts'
import { readVatNumber, suggestVat, type VatNumber } from '#domain/billing/vat.ts'
import { DAY_MS, shopDay } from '#domain/days.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { PriceList } from '#domain/pricing/price-list.ts'
import type { Stores } from '../../store/stores.ts'
import { orderedLines } from '../orders/order-lines.ts'

async function checkDigits(typed: string, number: VatNumber | undefined): Promise<ProformaDraft['vatNumberCheck']> {
  if (!number) return typed ? 'unchecked' : 'none'
  // Loaded on first use: it holds the rules of a hundred countries.
  const validators = (await import('stdnum')).euVat[number.state]
  if (!validators) return 'unchecked'
  return validators.some((validator) => validator.validate(number.digits).isValid) ? 'valid' : 'invalid'
}

/** A revision starts from the last one. After a correction of the buyer's details, VAT is worked out afresh. */
function startingTerms(order: StoredOrder, list: PriceList, query: DraftQuery): Omit<DraftTerms, 'validUntil'> {
  const last = order.proformas?.at(-1)?.terms
  const latestStep = order.history.findLast(({ step }) => step === 'proforma_sent' || step === 'details_corrected')
  const settled = latestStep?.step === 'proforma_sent' ? last : undefined
  const lines = last?.lines ?? orderedLines(order)
  const destination = settled?.destination ?? { country: order.country, postcode: order.postcode }
  const viesConfirmed = query.viesConfirmed ?? settled?.viesConfirmed ?? false
  const vatNumber = readVatNumber(order.vatNumber, order.country)
  return {
    lines,
    discountPercent: last?.discountPercent ?? order.discountPercent,
    shippingCents:
      query.shippingCents ?? last?.shippingCents ?? shippingFor(list.shipping, destination, boxesOf(lines)),
    expressCents: last?.expressCents ?? 0,
    destination,
    viesConfirmed,
    vat:
      settled?.viesConfirmed === viesConfirmed
        ? settled.vat
        : suggestVat({ destination, vatNumber, viesConfirmed }, list.vat),
    remark: last?.remark ?? '',
  }
}

/** What a pro-forma would say, without issuing one. */
export async function draftProforma(stores: Stores, order: StoredOrder, query: DraftQuery): Promise<ProformaDraft> {
  const [list, company] = [stores.priceList.data, stores.company.data]
  const terms = startingTerms(order, list, query)
  const isMissing = {
    shipping: terms.shippingCents === null,
    vat: terms.vat === null,
    company: !(company.legalName && company.taxId && company.address),
    bank: !list.bank.iban,
  }
  return {
    ...terms,
    ...figuresOf(terms),
    vatRate: terms.vat?.rate ?? null,
    validUntil: shopDay(new Date(Date.now() + list.proformaValidDays * DAY_MS)),
    missing: (['shipping', 'vat', 'company', 'bank'] as const).filter((part) => isMissing[part]),
    vatNumberCheck: await checkDigits(order.vatNumber, readVatNumber(order.vatNumber, order.country)),
    tables: { vat: list.vat, shipping: list.shipping },
  }
}
