/** An image as red, green, blue and alpha bytes, row by row. */
export interface Pixels {
  data: Uint8ClampedArray
  width: number
  height: number
}

export type Rgb = [red: number, green: number, blue: number]

export const HALF = 128

export function rgbAt({ data }: Pixels, index: number): Rgb {
  return [data[index * 4] ?? 0, data[index * 4 + 1] ?? 0, data[index * 4 + 2] ?? 0]
}

export function rgbOf(hex: string): Rgb {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16)) as Rgb
}

/** One byte for each pixel. */
export function plane({ width, height }: Pixels, valueAt: (index: number) => number): Uint8ClampedArray {
  const values = new Uint8ClampedArray(width * height)
  for (let index = 0; index < values.length; index++) values[index] = valueAt(index)
  return values
}

export function alphaOf(pixels: Pixels): Uint8ClampedArray {
  return plane(pixels, (index) => pixels.data[index * 4 + 3] ?? 0)
}
