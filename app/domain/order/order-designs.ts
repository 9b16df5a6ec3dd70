import type { Design } from '../design/design.ts'
import type { CartLine, RequestLine } from './cart-line.ts'

// An order lists each design once, however many lines use it. A line's `designId` is its place there, from 1.

export const designWithId = (designs: Design[] | undefined, id: number | undefined): Design | undefined =>
  id === undefined ? undefined : designs?.[id - 1]

export const hasItsDesigns = ({ items = [], designs = [] }: { items?: RequestLine[]; designs?: Design[] }): boolean =>
  items.every(({ designId = 0 }) => designId <= designs.length)

/** An order's lines, with their designs listed apart. */
export function packDesigns(lines: CartLine[]): { items: RequestLine[]; designs?: Design[] } {
  // The lines of a row share one design, which is written out once.
  const written = new Map([...new Set(lines.map(({ design }) => design))].map((one) => [one, JSON.stringify(one)]))
  const distinct = [...new Set(written.values())].filter((design) => design !== undefined)
  // A tab of the first release copies an earlier order's `designId` into the cart, where it means nothing.
  const items = lines.map(({ design, designId: _stale, ...line }: CartLine & RequestLine) => {
    return design ? { ...line, designId: distinct.indexOf(written.get(design) ?? '') + 1 } : line
  })
  return distinct.length > 0 ? { items, designs: distinct.map((design) => JSON.parse(design)) } : { items }
}

export function unpackDesigns({ items, designs }: { items: RequestLine[]; designs?: Design[] }): CartLine[] {
  return items.map(({ designId, ...line }) => {
    const design = designWithId(designs, designId)
    return design ? { ...line, design } : line
  })
}
