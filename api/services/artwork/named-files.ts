import type { ArtworkFile } from '#domain/design/artwork.ts'
import { distinctFiles, filesOfDesigns } from '#domain/design/uploads.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'

/** An order, or a quote request. Each keeps its own copy of the files that it names. */
export type FileHolder = Pick<StoredOrder, 'id'> &
  Partial<Pick<StoredOrder, 'items' | 'firstSent' | 'designs' | 'addedArtwork' | 'erasedAt'>>

/** The files that an order's lines and designs name, or named before an edit. */
export function filesOfLines({ items = [], designs = [], firstSent }: FileHolder): ArtworkFile[] {
  const lines = cupLinesOf([...(firstSent?.items ?? []), ...items])
  return [...filesOfDesigns(designs), ...lines.flatMap(({ artwork }) => artwork?.file ?? [])]
}

export function filesOfOrder(order: FileHolder): ArtworkFile[] {
  return order.erasedAt ? [] : distinctFiles([...filesOfLines(order), ...(order.addedArtwork ?? [])])
}

export function namesOutlines({ designs = [] }: FileHolder, sha256: string): boolean {
  return designs.some(({ elements }) => elements.some(({ outlines }) => outlines?.sha256 === sha256))
}
