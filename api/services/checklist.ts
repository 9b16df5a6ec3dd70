import type { PriceList } from '#domain/pricing/price-list.ts'
import type { Settings } from '#domain/site/settings.ts'
import type { Company } from '#domain/site/snapshot.ts'
import type { Config } from '../config.ts'

export function checklistOf(config: Config, company: Company, priceList: PriceList): Settings['checklist'] {
  return {
    company: Object.values(company).every(Boolean),
    bank: priceList.bank.iban !== '',
    shipping: priceList.shipping.length > 0,
    smtp: config.smtpUrl !== undefined,
    ownerEmail: Boolean(config.ownerEmail ?? company.email),
    https: config.publicUrl?.startsWith('https:') === true,
  }
}
