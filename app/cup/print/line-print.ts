import type { CupDimensions } from '#domain/catalog/cup-dimensions.ts'
import type { Placement } from '#domain/design/artwork.ts'
import { CENTRED, sideOf } from '#domain/design/placement.ts'
import type { CartLine } from '#domain/order/cart-line.ts'
import { inkHexOf } from '../cup-tints.ts'
import { type Design, type LoadFile, loadDesign } from './design.ts'
import { printSheet } from './sheet.ts'
import { wrapSheet } from './wrap-sheet.ts'

export type PrintedLine = Pick<CartLine, 'cupColor' | 'inkColor' | 'holder' | 'artwork'>

export interface Print {
  design: Design
  placement: Placement
  sheet: HTMLCanvasElement
}

/** Undefined where the line has no design that can be shown. */
export async function printOf(cup: CupDimensions, line: PrintedLine, loadFile: LoadFile): Promise<Print | undefined> {
  const design = line.artwork && (await loadDesign(line.artwork, loadFile))
  const placement = line.artwork?.placement ?? CENTRED
  return design && { design, placement, sheet: printSheet(design, placement, sideOf(cup), inkHexOf(line.inkColor)) }
}

export async function printUrlOf(
  cup: CupDimensions,
  line: PrintedLine,
  loadFile: LoadFile,
): Promise<string | undefined> {
  const print = await printOf(cup, line, loadFile)
  return print && wrapSheet(print.sheet, cup, { sides: print.placement.sides, pixelsPerMm: 5 }).toDataURL()
}
