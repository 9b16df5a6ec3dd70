import { type CupColor, HOLDER_COUNTS, type Holder, NOT_APPLICABLE } from '#domain/catalog/cup-options.ts'
import type { Artwork } from '#domain/design/artwork.ts'
import type { Design } from '#domain/design/design.ts'
import type { CartLine } from '#domain/order/cart-line.ts'

const DEFAULT_BOXES = 3

/** A cart line in the making. */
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
