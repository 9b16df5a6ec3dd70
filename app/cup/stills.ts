import { findProduct, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import { type Box, frameOf } from './cup-shape.ts'

/** Pixels to the millimetre. `npm run images` draws every still in both sizes. */
export const STILL_SIZES = { small: 2, large: 4 }

export const TALLEST_MM = Math.max(...PRODUCTS.map(({ cup }) => cup?.dimensions.heightMm ?? 0))

/** The holder kit takes the room of a small cup. */
export const KIT = { heightMm: 108, topDiameterMm: 84, bottomDiameterMm: 84, measured: false }

export const stillPathOf = (name: string, size: keyof typeof STILL_SIZES): string => `/stills/${name}-${size}.avif`

/** Every cup's is as high as the tallest's, so they stand to scale. The owner's measurements do not redraw them. */
export function stillFrameOf({ id }: Product): Box {
  const cup = findProduct(PRODUCTS, id)?.cup
  return cup ? frameOf(cup.dimensions, TALLEST_MM) : frameOf(KIT)
}
