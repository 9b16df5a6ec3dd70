import { findProduct, type Product } from '#domain/catalog/catalog.ts'
import { artworkTypeOf, SNIFFED_BYTES } from '#domain/design/artwork-type.ts'
import { MOCKUP_TYPES } from '#domain/order/owner-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { loadOriginal } from './requests.ts'

export async function isMockupFile(file: Blob): Promise<boolean> {
  const head = new Uint8Array(await file.slice(0, SNIFFED_BYTES).arrayBuffer())
  return MOCKUP_TYPES.includes(artworkTypeOf(head) ?? '')
}

/** A picture of each design that the buyer placed. It rejects if one's file has not arrived. */
export async function placedDesignsOf(order: StoredOrder, products: Product[]): Promise<File[]> {
  const { renderMockUp } = await import('#cup/render-mock-up.tsx')
  const loadFile = (sha256: string): Promise<Blob> => loadOriginal(order.id, sha256)
  const files: File[] = []
  for (const [index, line] of order.items.entries()) {
    const product = findProduct(products, line.productId)
    const picture = product && (await renderMockUp(product, line, loadFile))
    if (picture) files.push(new File([picture], `${index + 1}-${product.model}.png`, { type: picture.type }))
  }
  return files
}
