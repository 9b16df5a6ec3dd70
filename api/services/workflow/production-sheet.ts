import type { Language } from '#domain/language.ts'
import type { StoredOrder } from '#domain/submission.ts'
import type { Stores } from '../../store/stores.ts'
import { renderProductionSheet } from '../documents/production-sheet-pdf.ts'
import { translatorFor } from '../translator.ts'
import { linesToMake } from './order-lines.ts'

export async function productionSheetOf(stores: Stores, order: StoredOrder, language: Language): Promise<Buffer> {
  const i18n = translatorFor(language)
  const pictures = []
  for (const document of order.mockups?.at(-1)?.documents ?? []) {
    pictures.push({ filename: document.filename, bytes: await stores.documents.read(order.id, document) })
  }
  return renderProductionSheet({ order, lines: linesToMake(order, i18n), pictures, printedAt: new Date() }, i18n)
}
