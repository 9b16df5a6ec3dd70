import { DEFAULT_PRICE_LIST, type PriceList } from '#domain/price-list.ts'
import { type Company, SHIPPED_SNAPSHOT } from '#domain/snapshot.ts'
import type { DataFolder } from './data-folder.ts'
import { Document } from './document.ts'

export function openCompany(folder: DataFolder): Promise<Document<Company>> {
  return Document.open(folder, 'company.json', SHIPPED_SNAPSHOT.company)
}

export function openPriceList(folder: DataFolder): Promise<Document<PriceList>> {
  return Document.open(folder, 'price-list.json', DEFAULT_PRICE_LIST)
}
