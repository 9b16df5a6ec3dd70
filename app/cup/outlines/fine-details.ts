import { type Outlines, type Point, type Ring, ringsAt } from '#domain/design/outlines.ts'

export interface Widths {
  /** The thinnest line that prints. */
  lineMm: number
  /** The narrowest gap that stays open. */
  gapMm: number
}

export interface FineDetail {
  code: 'thin_line' | 'narrow_gap'
  /** In millimetres from the element's centre, before it is turned. */
  at: Point
  /** How wide the line or the gap is there, and for about how long it is too fine in that neighbourhood. */
  widthMm: number
  lengthMm: number
}

/** A point of an outline, with the direction in which the ink lies. */
interface Sample {
  x: number
  y: number
  inX: number
  inY: number
}

const STEP_MM = 0.1
/** Edges face each other when they are within 20 degrees of parallel. A blunter wedge is a corner. */
const FACING = -0.94
const NEIGHBOURHOOD_MM = 4
const SHORTEST_MM = 0.6

function samplesOf(ring: Ring): Sample[] {
  const samples: Sample[] = []
  let along = STEP_MM / 2
  ring.forEach(([x, y], index) => {
    const [toX, toY] = ring[(index + 1) % ring.length] ?? [x, y]
    const length = Math.hypot(toX - x, toY - y)
    const [runX, runY] = [(toX - x) / length, (toY - y) / length]
    for (; along < length; along += STEP_MM)
      samples.push({ x: x + runX * along, y: y + runY * along, inX: runY, inY: -runX })
    along -= length
  })
  return samples
}

const cellOf = (x: number, y: number, size: number): number => Math.floor(y / size) * 65_536 + Math.floor(x / size)

function inCells<Item extends { x: number; y: number }>(items: Item[], size: number): Map<number, Item[]> {
  const cells = new Map<number, Item[]>()
  for (const item of items) {
    const key = cellOf(item.x, item.y, size)
    if (!cells.get(key)?.push(item)) cells.set(key, [item])
  }
  return cells
}

/** Looks from each edge across the ink (1) or the plastic (-1) for another edge that is nearer than `least`. */
function narrowPlaces(samples: Sample[], direction: 1 | -1, least: number): Omit<FineDetail, 'code'>[] {
  const size = least + STEP_MM
  const cells = inCells(samples, size)
  const narrow = samples.flatMap(({ x, y, inX, inY }) => {
    let width = least
    for (const row of [-size, 0, size]) {
      for (const column of [-size, 0, size]) {
        for (const other of cells.get(cellOf(x + column, y + row, size)) ?? []) {
          if (inX * other.inX + inY * other.inY > FACING) continue
          const ahead = direction * ((other.x - x) * inX + (other.y - y) * inY)
          const aside = Math.abs((other.x - x) * inY - (other.y - y) * inX)
          if (ahead > 0 && aside <= STEP_MM * 0.6) width = Math.min(width, ahead)
        }
      }
    }
    return width < least ? { x: x + (direction * inX * width) / 2, y: y + (direction * inY * width) / 2, width } : []
  })
  return [...inCells(narrow, NEIGHBOURHOOD_MM).values()].flatMap((found) => {
    const middle = found.sort((a, b) => a.width - b.width)[found.length >> 1]
    const lengthMm = (found.length * STEP_MM) / 2
    return middle && lengthMm >= SHORTEST_MM
      ? { at: [middle.x, middle.y] as Point, widthMm: middle.width, lengthMm }
      : []
  })
}

/** The lines and gaps that are too fine at a printed width, the longest first. */
export function fineDetailsOf(
  outlines: Outlines,
  widthMm: number,
  invert: boolean,
  { lineMm, gapMm }: Widths,
): FineDetail[] {
  const samples = ringsAt(outlines, widthMm, invert).flatMap(samplesOf)
  return [
    ...narrowPlaces(samples, 1, lineMm).map((place): FineDetail => ({ code: 'thin_line', ...place })),
    ...narrowPlaces(samples, -1, gapMm).map((place): FineDetail => ({ code: 'narrow_gap', ...place })),
  ].sort((a, b) => b.lengthMm - a.lengthMm)
}
