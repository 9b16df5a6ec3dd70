import { findProduct, type Product } from '../catalog/catalog.ts'
import type { Design, DesignElement } from '../design/design.ts'
import { check } from '../fields.ts'
import { type CartLine, cartLineSchema } from './cart-line.ts'
import type { WireOrderLine } from './line.ts'
import { designWithId } from './order-designs.ts'
import { rowKeyOf, rowsOf } from './rows.ts'
import { splitRow } from './split-row.ts'

/** An order's line as a cart holds it: its choices and its present design, without its id or last time's price. */
function choicesOf(line: WireOrderLine, designs: Design[] | undefined): CartLine {
  const { productId, quantity, cupColor, inkColor, holder, holdersPerBox, artwork } = line
  const choices = { productId, quantity, cupColor, inkColor, holder, holdersPerBox }
  if (line.kind === 'plain') return choices
  const { designId, fillLineMl } = line
  const design = designWithId(designs, designId)
  return { ...choices, ...(design ? { design } : artwork && { artwork }), ...(fillLineMl && { fillLineMl }) }
}

/** A line at the owner's own price can have any size, and is split. None where no order could hold it. */
export function repeatedLines(products: Product[], sold: WireOrderLine, designs: Design[] | undefined): CartLine[] {
  const line = choicesOf(sold, designs)
  const product = findProduct(products, line.productId)
  if (!product) return []
  return check(cartLineSchema, line).ok ? [line] : (splitRow(product, line) ?? [])
}

/** Whether a cart has at least these boxes of each of these rows. */
export function holdsAll(cart: CartLine[], lines: CartLine[]): boolean {
  const boxesOf = (rows: CartLine[], key: string): number =>
    rows.reduce((sum, row) => sum + (rowKeyOf(row) === key ? row.quantity : 0), 0)
  const [held, wanted] = [rowsOf(cart), rowsOf(lines)]
  return wanted.map(rowKeyOf).every((key) => boxesOf(held, key) >= boxesOf(wanted, key))
}

/** An element can be printed from its outlines alone, and traced again from its content alone. */
function whatIsLeftOf(element: DesignElement, lost: Set<string>): DesignElement[] {
  const { outlines, ...untraced } = element
  if (outlines && !lost.has(outlines.sha256)) return [element]
  return element.content.kind === 'image' && lost.has(element.content.file.sha256) ? [] : [untraced]
}

/** A line without whatever cannot be printed, now that the files with these hashes are lost. */
export function withoutLostFiles({ design, artwork, ...line }: CartLine, lost: Set<string>): CartLine {
  const elements = design?.elements.flatMap((element) => whatIsLeftOf(element, lost)) ?? []
  if (design && elements.length > 0) return { ...line, design: { ...design, elements } }
  return artwork && !lost.has(artwork.file?.sha256 ?? '') ? { ...line, artwork } : line
}
