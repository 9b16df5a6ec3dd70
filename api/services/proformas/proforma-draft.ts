import { chargesFor } from '#domain/billing/charges.ts'
import { unprintable } from '#domain/billing/printable.ts'
import { type DraftQuery, type DraftTerms, figuresOf, type ProformaDraft } from '#domain/billing/proforma.ts'
import { DAY_MS, shopDay } from '#domain/days.ts'
import { destinationOf } from '#domain/order/delivery.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { PriceList } from '#domain/pricing/price-list.ts'
import type { Company } from '#domain/site/snapshot.ts'
import type { Stores } from '../../store/stores.ts'
import { addressOf, deliveryOf } from '../documents/wording.ts'
import { orderedLines } from '../orders/order-lines.ts'
import { translatorFor } from '../translator.ts'
import { checkDigits } from './check-digits.ts'

/** A revision starts from the last one. After a correction of the buyer's details, VAT is worked out afresh. */
function startingTerms(order: StoredOrder, list: PriceList, query: DraftQuery): Omit<DraftTerms, 'validUntil'> {
  const last = order.proformas?.at(-1)?.terms
  const latestStep = order.history.findLast(({ step }) => step === 'proforma_sent' || step === 'details_corrected')
  const settled = latestStep?.step === 'proforma_sent' ? last : undefined
  const terms = {
    lines: last?.lines ?? orderedLines(order),
    discountPercent: last?.discountPercent ?? order.discountPercent,
    expressCents: last?.expressCents ?? 0,
    destination: settled?.destination ?? destinationOf(order),
    viesConfirmed: query.viesConfirmed ?? settled?.viesConfirmed ?? false,
    remark: last?.remark ?? '',
  }
  const charges = chargesFor({ ...terms, buyer: order }, list)
  return {
    ...terms,
    shippingCents: query.shippingCents ?? last?.shippingCents ?? charges.shippingCents,
    vat: settled?.viesConfirmed === terms.viesConfirmed ? settled.vat : charges.vat,
  }
}

/** What people typed that the pro-forma prints, besides the terms. */
function printedDetails(order: StoredOrder, company: Company): string[] {
  const i18n = translatorFor(order.language)
  const buyer = [...addressOf(order, i18n), ...deliveryOf(order, i18n), order.vatNumber, order.purchaseOrder]
  return [...buyer, company.legalName, company.address]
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
    vatNumberCheck: await checkDigits(order),
    unprintable: unprintable(printedDetails(order, company)),
    tables: { vat: list.vat, shipping: list.shipping },
  }
}
