/** The thinnest line that the workshop can print, and the narrowest gap that stays open. */
export interface PrintWidths {
  lineMm: number
  gapMm: number
}

export const USUAL_WIDTHS: PrintWidths = { lineMm: 0.2, gapMm: 0.4 }
