import * as v from 'valibot'
import { findProduct, isCup, maxBoxesOf, PRODUCTS, type Product } from '../catalog/catalog.ts'
import { CUP_COLORS, HOLDER_COUNTS, HOLDERS, NOT_APPLICABLE, plainLine } from '../catalog/cup-options.ts'
import { findInk } from '../catalog/inks.ts'
import { artworkSchema } from '../design/artwork.ts'
import { oneOf, typedText, wholeNumber } from '../fields.ts'
import { LIMITS } from '../limits.ts'
import { fold } from '../text.ts'

const inkColor = v.pipe(
  typedText(),
  v.transform(fold),
  v.transform((typed) => (typed === fold(NOT_APPLICABLE) ? NOT_APPLICABLE : findInk(typed)?.name)),
  v.check((name) => name !== undefined, 'invalid'),
  v.transform(String),
)

const lineShape = v.object({
  productId: v.pipe(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
    v.check((id) => findProduct(PRODUCTS, id) !== undefined, 'invalid'),
  ),
  /** Boxes. */
  quantity: wholeNumber(1, LIMITS.boxesPerLine),
  cupColor: v.nullish(oneOf([...CUP_COLORS, NOT_APPLICABLE]), NOT_APPLICABLE),
  inkColor: v.nullish(inkColor, NOT_APPLICABLE),
  holder: v.nullish(oneOf([...HOLDERS, NOT_APPLICABLE]), 'none'),
  holdersPerBox: v.nullish(wholeNumber(0, Math.max(...HOLDER_COUNTS)), 0),
  artwork: v.optional(artworkSchema),
})

/** A line as a request sends it and a device stores it. `lineOf` gives the form that the rules use. */
export type CartLine = v.InferOutput<typeof lineShape>

const productOf = (line: CartLine): Product => findProduct(PRODUCTS, line.productId) as Product
const hasCup = (line: CartLine): boolean => isCup(productOf(line))
const hasHolders = (line: CartLine): boolean => line.holder !== 'none' && line.holder !== NOT_APPLICABLE

function withoutIdleChoices(line: CartLine): CartLine {
  if (!hasCup(line)) return plainLine(line.productId, line.quantity)
  return hasHolders(line) ? line : { ...line, holder: 'none', holdersPerBox: 0 }
}

export const cartLineSchema = v.pipe(
  lineShape,
  v.transform(withoutIdleChoices),
  v.forward(
    v.check((line) => line.quantity <= maxBoxesOf(productOf(line)), 'out_of_range'),
    ['quantity'],
  ),
  v.forward(
    v.check((line) => !hasCup(line) || line.cupColor !== NOT_APPLICABLE, 'required'),
    ['cupColor'],
  ),
  v.forward(
    v.check((line) => !hasCup(line) || line.inkColor !== NOT_APPLICABLE, 'required'),
    ['inkColor'],
  ),
  v.forward(
    v.check((line) => !hasHolders(line) || HOLDER_COUNTS.some((count) => count === line.holdersPerBox), 'out_of_range'),
    ['holdersPerBox'],
  ),
)
