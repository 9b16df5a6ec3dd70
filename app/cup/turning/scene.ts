import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { Band } from '#domain/design/lay-out.ts'
import type { Tint } from '../cup-tints.ts'

/** `foam` is the head's share of the cup's height. */
export const DRINKS = {
  none: { color: '#000000', opacity: 0, foam: 0, hasIce: false },
  beer: { color: '#e89a12', opacity: 0.94, foam: 0.11, hasIce: false },
  cola: { color: '#2c1008', opacity: 0.97, foam: 0.012, hasIce: true },
  wine: { color: '#7a0c2b', opacity: 0.95, foam: 0.002, hasIce: false },
  soda: { color: '#fffdf4', opacity: 0.45, foam: 0.008, hasIce: true },
}
export type Drink = keyof typeof DRINKS

export interface Scene {
  cup: CupDimensions
  tint: Tint
  band: Band | undefined
  inkHex: string
  turnDegrees: number
  drink: Drink
}

/** Paints a scene over the cup's frame, filling the canvas that it was made for. */
export type Painter = (scene: Scene, pixelsPerMm: number) => void
