import type { Product } from '#domain/catalog/catalog.ts'
import { type CupColor, HOLDER_COUNTS, type Holder, NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { Artwork } from '#domain/design/artwork.ts'
import type { Design } from '#domain/design/design.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { rowCents } from '#domain/order/split-row.ts'
import { holdersCents } from '#domain/pricing/pricing.ts'

const DEFAULT_BOXES = 3

/** A row of the cart in the making. */
export interface Choices {
  productId: number
  cupColor?: CupColor | undefined
  inkColor?: string | undefined
  quantity: number
  holder: Holder
  holdersPerBox: number
  design?: Design | undefined
  /** From the first release. The designer makes a design of it. */
  artwork?: Artwork | undefined
  fillLineMl?: number | undefined
}

export type CompleteChoices = Choices & { cupColor: CupColor; inkColor: string }

export interface StepProps<Chosen extends Choices = Choices> {
  choices: Chosen
  onChange(change: Partial<Choices>): void
}

/** What a row's price depends on. */
export interface PriceProps {
  product: Product
  choices: Choices
  /** The lines that the rest of the cart leaves to this row. */
  mostLines: number
}

/** A row that the cart has no room for is priced by itself, and refused when it is added. */
export function pricesOf({ product, choices, mostLines }: PriceProps): Record<'total' | 'cups' | 'perCup', number> {
  const total = rowCents(product, choices, mostLines) ?? rowCents(product, choices) ?? 0
  const cups = total - holdersCents(choices)
  return { total, cups, perCup: cups / (choices.quantity * product.unitsPerBox) }
}

export function firstChoices(productId: number, line?: CartLine): Choices {
  if (!line || line.cupColor === NOT_APPLICABLE || line.holder === NOT_APPLICABLE) {
    return { productId, quantity: DEFAULT_BOXES, ...holderChoice('none') }
  }
  const { cupColor, inkColor, quantity, holder, holdersPerBox, design, artwork, fillLineMl } = line
  return { productId, cupColor, inkColor, quantity, holder, holdersPerBox, design, artwork, fillLineMl }
}

export function holderChoice(holder: Holder): Pick<Choices, 'holder' | 'holdersPerBox'> {
  return { holder, holdersPerBox: holder === 'none' ? 0 : HOLDER_COUNTS[0] }
}

export function isComplete(choices: Choices): choices is CompleteChoices {
  return choices.cupColor !== undefined && choices.inkColor !== undefined
}
