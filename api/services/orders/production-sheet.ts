import type { Language } from '#domain/language.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { documentFile } from '../../store/order-documents.ts'
import type { Stores } from '../../store/stores.ts'
import { renderProductionSheet } from '../documents/production-sheet-pdf.ts'
import { translatorFor } from '../translator.ts'
import { linesToMake } from './order-lines.ts'

export function productionSheetOf(stores: Stores, order: StoredOrder, language: Language): Promise<Buffer> {
  const i18n = translatorFor(language)
  const pictures = (order.mockups?.at(-1)?.documents ?? []).map(({ filename, sha256 }) => ({
    filename,
    path: stores.folder.pathOf(documentFile(order.id, sha256)),
  }))
  return renderProductionSheet({ order, lines: linesToMake(order, i18n), pictures, printedAt: new Date() }, i18n)
}
