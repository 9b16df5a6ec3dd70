import type { ArtworkFile } from '#domain/design/artwork.ts'
import { distinctFiles, filesOfDesigns } from '#domain/design/uploads.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'

/** The files that an order's lines and designs name. */
export function filesOfLines({ items, designs = [] }: StoredOrder): ArtworkFile[] {
  return [...filesOfDesigns(designs), ...cupLinesOf(items).flatMap(({ artwork }) => artwork?.file ?? [])]
}

export function filesOfOrder(order: StoredOrder): ArtworkFile[] {
  return order.erasedAt ? [] : distinctFiles([...filesOfLines(order), ...(order.addedArtwork ?? [])])
}

export function namesOutlines({ designs = [] }: StoredOrder, sha256: string): boolean {
  return designs.some(({ elements }) => elements.some(({ outlines }) => outlines?.sha256 === sha256))
}
