import type { CupColor } from '#domain/catalog/cup-options.ts'
import { findInk } from '#domain/catalog/inks.ts'

export interface Tint {
  /** The plastic seen face on. */
  body: string
  /** The plastic seen edge on, where light crosses more of it. */
  edge: string
  opacity: number
}

/** Clear is a frosted grey-blue, so that white ink shows on a light page and black ink on a dark one. */
export const CUP_TINTS: Record<CupColor, Tint> = {
  Clear: { body: '#c5d5d9', edge: '#71898f', opacity: 0.5 },
  Blue: { body: '#38a5f5', edge: '#0b5cb8', opacity: 0.68 },
  Green: { body: '#47cf72', edge: '#0e8443', opacity: 0.68 },
  Pink: { body: '#ff7db8', edge: '#cf2c7f', opacity: 0.72 },
  Yellow: { body: '#ffdb2e', edge: '#cf9500', opacity: 0.76 },
  Orange: { body: '#ff922b', edge: '#d35400', opacity: 0.76 },
  Red: { body: '#f5413b', edge: '#a8121a', opacity: 0.76 },
}

export function tintOf(cupColor: string | undefined): Tint {
  return CUP_TINTS[cupColor as CupColor] ?? CUP_TINTS.Clear
}

/** Until an ink is chosen, a cup is printed in the brand's green. */
export function inkHexOf(inkColor = ''): string {
  return findInk(inkColor)?.hex ?? '#0d4a35'
}
