import { type Design, filesOf } from '#domain/design/design.ts'
import { designWithId } from '#domain/order/order-designs.ts'
import { type Print, printsOf } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { ArtworkStore } from '../../store/artwork.ts'

export type FilmGap = 'no_design' | 'not_traced' | 'outlines_not_arrived'

/** The lines that one screen prints: one design, on one model, in one ink. */
export interface PlannedPage {
  design: Design
  designId: number
  prints: [Print, ...Print[]]
}

export interface FilmPlan {
  pages: PlannedPage[]
  leftOut: { lineId: string; gap: FilmGap }[]
}

export const filmFilename = ({ id }: StoredOrder): string => `${id}-film.pdf`

/** A design is on the film whole or not at all, since a film that lacks a part would look finished. */
function gapIn(design: Design, orderId: string, store: ArtworkStore): FilmGap | undefined {
  if (design.elements.some(({ outlines }) => !outlines)) return 'not_traced'
  const hasArrived = filesOf(design).outlines.every(({ sha256 }) => store.isWhole({ orderId, sha256 }))
  return hasArrived ? undefined : 'outlines_not_arrived'
}

export function planFilm(order: StoredOrder, store: ArtworkStore): FilmPlan {
  const pages = new Map<string, PlannedPage>()
  const leftOut: FilmPlan['leftOut'] = []
  for (const print of printsOf(order)) {
    const { lineId, designId, productId, inkColor } = print
    const design = designWithId(order.designs, designId)
    const gap = design && gapIn(design, order.id, store)
    const key = [designId, productId, inkColor].join()
    if (!design || !designId || gap) leftOut.push({ lineId, gap: gap ?? 'no_design' })
    else if (pages.has(key)) pages.get(key)?.prints.push(print)
    else pages.set(key, { design, designId, prints: [print] })
  }
  return { pages: [...pages.values()], leftOut }
}
