import type { CupColor } from '#domain/catalog/cup-options.ts'

/** The colours in which each model is shown until the buyer chooses. */
export const SHOWROOM: Record<string, { cupColor: CupColor; inkColor: string }> = {
  Bullcup30: { cupColor: 'Yellow', inkColor: 'Black C' },
  Bullcup35: { cupColor: 'Pink', inkColor: '281 C' },
  Bullcup45: { cupColor: 'Blue', inkColor: 'White C' },
  Bullcup55: { cupColor: 'Clear', inkColor: '485 C' },
  Bullcup90: { cupColor: 'Orange', inkColor: 'White C' },
}
