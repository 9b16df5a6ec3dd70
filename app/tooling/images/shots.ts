import type { Drink } from '#cup/turning/scene.ts'
import { findProduct, isCup, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { CupColor, Holder } from '#domain/catalog/cup-options.ts'
import type { SampleName } from '#domain/design/samples.ts'

interface Styling {
  sample: SampleName
  cupColor: CupColor
  inkColor: string
  drink: Drink
  holder?: Holder
}

export interface Shot extends Styling {
  cup: CupDimensions
}

/** How each model is shown until the buyer chooses. */
const STYLINGS: Record<string, Styling> = {
  Bullcup30: { sample: 'wine', cupColor: 'Clear', inkColor: 'White C', drink: 'wine' },
  Bullcup35: { sample: 'party', cupColor: 'Pink', inkColor: 'Violet C', drink: 'soda' },
  Bullcup45: { sample: 'beach', cupColor: 'Blue', inkColor: 'White C', drink: 'soda' },
  Bullcup55: { sample: 'festival', cupColor: 'Clear', inkColor: '281 C', drink: 'beer' },
  Bullcup90: { sample: 'club', cupColor: 'Clear', inkColor: 'White C', drink: 'cola' },
}

function shotOf(name: string, styling = STYLINGS[name]): { product: Product; shot: Shot } {
  const product = findProduct(PRODUCTS, name)
  if (!product?.cup || !styling) throw new Error(`${import.meta.filename} has no styling for ${name}`)
  return { product, shot: { ...styling, cup: product.cup.dimensions } }
}

export const SHOTS = PRODUCTS.filter(isCup).map(({ name }) => shotOf(name))

export const WITH_LANYARD = shotOf('Bullcup55', {
  sample: 'festival',
  cupColor: 'Yellow',
  inkColor: '349 C',
  drink: 'none',
  holder: 'clipwithlanyard',
})
