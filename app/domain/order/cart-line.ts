import * as v from 'valibot'
import { findProduct, isCup, maxBoxesOf, PRODUCTS, type Product } from '../catalog/catalog.ts'
import { CUP_COLORS, HOLDER_COUNTS, HOLDERS, NOT_APPLICABLE, plainLine } from '../catalog/cup-options.ts'
import { findInk } from '../catalog/inks.ts'
import { artworkSchema } from '../design/artwork.ts'
import type { Design } from '../design/design.ts'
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

export const lineShape = v.object({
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
  /** A place in the order's `designs`, from 1. It prints instead of any `artwork`. */
  designId: v.optional(wholeNumber(1, LIMITS.linesPerOrder)),
  /** Asks for a fill line at this volume. */
  fillLineMl: v.optional(wholeNumber(LIMITS.leastFillLineMl, Number.MAX_SAFE_INTEGER)),
  artwork: v.optional(artworkSchema),
})

/** A line as a request sends it. `lineOf` gives the form that the rules use. */
export type RequestLine = v.InferOutput<typeof lineShape>

/** On a device, a line holds its design itself. */
export type CartLine = Omit<RequestLine, 'designId'> & { design?: Design }

const productOf = (line: RequestLine): Product => findProduct(PRODUCTS, line.productId) as Product
const hasCup = (line: RequestLine): boolean => isCup(productOf(line))
const hasHolders = (line: RequestLine): boolean => line.holder !== 'none' && line.holder !== NOT_APPLICABLE

function withoutIdleChoices(line: RequestLine): RequestLine {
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
  v.forward(
    v.check((line) => (line.fillLineMl ?? 0) <= (productOf(line).cup?.volumeMl ?? 0), 'out_of_range'),
    ['fillLineMl'],
  ),
)
