import type { Tint } from '#cup/cup-tints.ts'
import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { Placement } from '#domain/design/artwork.ts'

/** `foam` is the head's share of the cup's height. */
export const DRINKS = {
  none: { color: '#000000', opacity: 0, foam: 0 },
  beer: { color: '#e89a12', opacity: 0.94, foam: 0.11 },
  cola: { color: '#2c1008', opacity: 0.97, foam: 0.012 },
}
export type Drink = keyof typeof DRINKS

export interface Scene {
  cup: CupDimensions
  tint: Tint
  sheet: HTMLCanvasElement | undefined
  sides: Placement['sides']
  turnDegrees: number
  drink: Drink
}

/** Paints a scene over the cup's frame, filling the canvas that it was made for. */
export type Painter = (scene: Scene, pixelsPerMm: number) => void
