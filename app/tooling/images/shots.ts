import type { Drink } from '#cup/turning/scene.ts'
import { isCup, PRODUCTS } from '#domain/catalog/catalog.ts'
import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { CupColor } from '#domain/catalog/cup-options.ts'
import type { SampleName } from '#domain/design/samples.ts'

interface Styling {
  sample: SampleName
  cupColor: CupColor
  inkColor: string
  drink: Drink
}

export interface Shot extends Styling {
  cup: CupDimensions
}

/** How each model is shown until the buyer chooses. */
const STYLINGS: Record<string, Styling> = {
  Bullcup30: { sample: 'wine', cupColor: 'Clear', inkColor: 'White C', drink: 'wine' },
  Bullcup35: { sample: 'party', cupColor: 'Pink', inkColor: 'Violet C', drink: 'soda' },
  Bullcup45: { sample: 'beach', cupColor: 'Blue', inkColor: 'White C', drink: 'soda' },
  Bullcup55: { sample: 'club', cupColor: 'Clear', inkColor: 'White C', drink: 'cola' },
  Bullcup90: { sample: 'festival', cupColor: 'Clear', inkColor: '281 C', drink: 'beer' },
}

export const SHOTS = PRODUCTS.filter(isCup).map((product) => {
  const styling = STYLINGS[product.name]
  if (!styling) throw new Error(`${import.meta.filename} has no styling for ${product.name}`)
  return { product, shot: { ...styling, cup: product.cup.dimensions } }
})
