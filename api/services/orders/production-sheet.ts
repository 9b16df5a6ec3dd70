import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { Language } from '#domain/language.ts'
import { isApprovedState } from '#domain/order/order-states.ts'
import type { OrderDocument } from '#domain/order/paperwork.ts'
import { type Print, printsOf, shownOn } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'
import { documentFile } from '../../store/order-documents.ts'
import type { Stores } from '../../store/stores.ts'
import { renderProductionSheet } from '../documents/production-sheet-pdf.ts'
import { type FilmPlan, filmFilename, planFilm } from '../films/film-plan.ts'
import { translatorFor } from '../translator.ts'
import { rowsToMake } from './order-lines.ts'

/** A row's page of the film, and a warning where the order's approval does not reach all of it. */
function printNoteOf(order: StoredOrder, prints: Print[], { pages }: FilmPlan, i18n: I18n): string | undefined {
  const [first] = prints
  if (!first) return undefined
  const page = pages.findIndex((planned) => planned.prints.some(({ lineId }) => lineId === first.lineId)) + 1
  const film = i18n._(page > 0 ? msg`Film: page ${page}` : msg`No film`)
  const isLeftOut = isApprovedState(order.state) && prints.some(({ approval }) => !approval)
  return isLeftOut ? `${film} · ${i18n._(msg`NOT APPROVED: do not print`)}` : film
}

/** The last mock-up's files, unless a design or a cup in them has been replaced since: the film would then disagree. */
function currentPicturesOf(order: StoredOrder): OrderDocument[] {
  const mockup = order.mockups?.at(-1)
  if (!mockup) return []
  const isOutdated = printsOf(order).some(({ lineId, designId }) => {
    const shown = shownOn(mockup, lineId)?.designId
    return shown !== undefined && shown !== designId
  })
  const isRestyled = cupLinesOf(order.items).some(
    ({ id, restyledAt = '' }) => restyledAt > mockup.sentAt && shownOn(mockup, id),
  )
  return isOutdated || isRestyled ? [] : mockup.documents
}

export function productionSheetOf(stores: Stores, order: StoredOrder, language: Language): Promise<Buffer> {
  const i18n = translatorFor(language)
  const pictures = currentPicturesOf(order).map(({ filename, sha256 }) => ({
    filename,
    path: stores.folder.pathOf(documentFile(order.id, sha256)),
  }))
  const plan = planFilm(order, stores.artwork)
  const prints = printsOf(order)
  const lines = rowsToMake(order, i18n).map(({ lineIds, description, boxes }) => {
    const own = prints.filter(({ lineId }) => lineIds.includes(lineId))
    return { description: [description, printNoteOf(order, own, plan, i18n)].filter(Boolean).join('\n'), boxes }
  })
  const film = plan.pages.length > 0 ? filmFilename(order) : undefined
  return renderProductionSheet({ order, lines, film, pictures, printedAt: new Date() }, i18n)
}
