import type { ArtworkFile } from '#domain/design/artwork.ts'
import { filesOfDesigns } from '#domain/design/uploads.ts'
import type { CartLine } from '#domain/order/cart-line.ts'

export function filesOfLines(lines: CartLine[]): ArtworkFile[] {
  const designed = filesOfDesigns([...new Set(lines.flatMap(({ design }) => design ?? []))])
  return [...designed, ...lines.flatMap(({ artwork }) => artwork?.file ?? [])]
}
