import { type CupProduct, isCup, maxBoxesOf, type Product } from '../catalog/catalog.ts'
import { LIMITS } from '../limits.ts'
import { cheapestSplit, type Split } from './cheapest-split.ts'
import { type Stock, stockFor, type Usage } from './cup-stock.ts'

/** What a bar may serve, and the size of one serving in millilitres. */
export const SERVINGS = { small: 300, soft: 350, long: 450, pint: 550, maxi: 900 } as const
export type Drink = keyof typeof SERVINGS
export const DRINKS = Object.keys(SERVINGS) as Drink[]

export interface PlannedEvent extends Usage {
  /** Whole-number weights: pints at 2 and soft drinks at 1 make two cups in three a pint. */
  drinks: Record<Drink, number>
}

export interface Suggestion {
  product: CupProduct
  cupsNeeded: number
  /** Undefined where one order cannot hold that many. */
  split: Split | undefined
}

export interface Plan {
  stock: Stock
  suggestions: Suggestion[]
  /** The price of all the lines. Undefined where they do not fit into one order. */
  cents: number | undefined
  /** Some model needs more cups than one line holds, so a quote is worth asking for. */
  isLargeVolume: boolean
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

/** Divides a whole number by weight, into whole parts that add up to it. */
export function apportion(total: number, weights: number[]): number[] {
  const upTo = (count: number): number => Math.round((total * sum(weights.slice(0, count))) / (sum(weights) || 1))
  return weights.map((_, index) => upTo(index + 1) - upTo(index))
}

/** The smallest cup on offer that holds the serving, or else the largest. */
export function cupFor(products: Product[], drink: Drink): CupProduct | undefined {
  const cups = products
    .filter(isCup)
    .filter((product) => !product.withdrawn)
    .sort((a, b) => a.cup.volumeMl - b.cup.volumeMl)
  return cups.find(({ cup }) => cup.volumeMl >= SERVINGS[drink]) ?? cups.at(-1)
}

function suggest(product: CupProduct, cupsNeeded: number): Suggestion {
  const boxes = Math.ceil(cupsNeeded / product.unitsPerBox)
  const fits = boxes <= LIMITS.linesPerOrder * maxBoxesOf(product)
  return { product, cupsNeeded, split: fits ? cheapestSplit(product, boxes) : undefined }
}

export function planFor(products: Product[], event: PlannedEvent): Plan {
  const stock = stockFor(event)
  const shares = apportion(
    stock.cups,
    DRINKS.map((drink) => event.drinks[drink]),
  )
  const suggestions = products.filter(isCup).flatMap((product) => {
    const cups = sum(DRINKS.map((drink, index) => (cupFor(products, drink) === product ? (shares[index] ?? 0) : 0)))
    return cups > 0 ? [suggest(product, cups)] : []
  })
  const lineCount = sum(suggestions.map(({ split }) => split?.lines.length ?? Number.POSITIVE_INFINITY))
  return {
    stock,
    suggestions,
    cents: lineCount <= LIMITS.linesPerOrder ? sum(suggestions.map(({ split }) => split?.cents ?? 0)) : undefined,
    isLargeVolume: suggestions.some((suggestion) => suggestion.cupsNeeded > LIMITS.unitsPerLine),
  }
}
