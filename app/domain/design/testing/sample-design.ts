import type { Design, DesignElement, ElementPlacement } from '../design.ts'
import type { Outlines } from '../outlines.ts'

export const CUP = { heightMm: 120, topDiameterMm: 84, bottomDiameterMm: 60, measured: true }

/** A plate twice as wide as high, with a window in its left half. */
export const PLATE: Outlines = {
  format: 1,
  width: 200,
  height: 100,
  rings: [
    [0, 0, 0, 100, 200, 100, 200, 0],
    [20, 20, 80, 20, 80, 80, 20, 80],
  ],
}

export const PLATE_FILE = { sha256: 'a'.repeat(64), size: 100 }
export const FILES = new Map([[PLATE_FILE.sha256, PLATE]])

export function plateAt(placement: Partial<ElementPlacement> = {}): DesignElement {
  return {
    content: { kind: 'return', label: 'Sample' },
    placement: { side: 'front', x: 0, y: 0, scale: 0.5, rotation: 0, ...placement },
    invert: false,
    outlines: PLATE_FILE,
  }
}

export const designOf = (...elements: DesignElement[]): Design => ({ name: 'Sample', elements })
