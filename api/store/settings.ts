import { DEFAULT_PRICE_LIST, type PriceList } from '#domain/pricing/price-list.ts'
import { type Company, SHIPPED_SNAPSHOT } from '#domain/site/snapshot.ts'
import type { DataFolder } from './data-folder.ts'
import { DurableFile } from './durable-file.ts'

export function openCompany(folder: DataFolder): Promise<DurableFile<Company>> {
  return DurableFile.open(folder, 'company.json', SHIPPED_SNAPSHOT.company)
}

export function openPriceList(folder: DataFolder): Promise<DurableFile<PriceList>> {
  return DurableFile.open(folder, 'price-list.json', DEFAULT_PRICE_LIST)
}
