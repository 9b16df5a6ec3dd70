/** One value for each pixel, row by row. */
export interface Raster<Values> {
  values: Values
  width: number
  height: number
}

/** Colours with their alpha. */
export type Pixels = Raster<Uint32Array>

/** How much of each pixel is ink, from 0 to 255. */
export type Cover = Raster<Uint8Array>

export const HALF = 128

/** A part of a picture, in shares of its width and height. */
export interface Crop {
  x: number
  y: number
  width: number
  height: number
}

export const WHOLE: Crop = { x: 0, y: 0, width: 1, height: 1 }

const WORKING_PIXELS = 2_000_000
const LONGEST_EDGE = 4096

/** The size at which a picture is traced: a pixel is about 0.06 mm of the largest print that it can make. */
export function workingSize(aspect: number): [width: number, height: number] {
  const width = Math.min(Math.sqrt(WORKING_PIXELS * aspect), LONGEST_EDGE, LONGEST_EDGE * aspect)
  return [Math.ceil(width), Math.ceil(width / aspect)]
}

export function createPen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)))
  const pen = canvas.getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('The browser has no memory left for a canvas')
  pen.imageSmoothingQuality = 'high'
  return pen
}

export function coverOf({ values, width, height }: Pixels, inkOf: (pixel: number) => number): Cover {
  const cover = new Uint8Array(values.length)
  for (let index = 0; index < cover.length; index++) cover[index] = inkOf(values[index] ?? 0)
  return { values: cover, width, height }
}

/** Calls back for every two pixels that lie side by side or one above the other, and differ. */
export function forEachEdge(
  { values, width }: Raster<Uint8Array | Int32Array>,
  visit: (index: number, next: number) => void,
): void {
  for (let row = 0; row < values.length; row += width) {
    const hasRowBelow = row + width < values.length
    for (let index = row; index < row + width; index++) {
      if (index + 1 < row + width && values[index] !== values[index + 1]) visit(index, index + 1)
      if (hasRowBelow && values[index] !== values[index + width]) visit(index, index + width)
    }
  }
}
