import type { Tone } from '#domain/design/design.ts'
import { colourOf, lightnessOf } from './pixels/colour.ts'

/** A clear cup shows the drink, so only a truly pale ink is light on it. */
const ALWAYS_LIGHT = 190
const CLEARLY_LIGHTER = 15

export function toneOf(inkHex: string, cupHex: string): Tone {
  const [ink, cup] = [lightnessOf(colourOf(inkHex)), lightnessOf(colourOf(cupHex))]
  return ink > Math.min(ALWAYS_LIGHT, cup + CLEARLY_LIGHTER) ? 'light' : 'dark'
}
