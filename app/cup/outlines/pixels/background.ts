import { alphaOf, type Colour, distance, lightnessOf } from './colour.ts'
import { type Crop, HALF, type Pixels, WHOLE } from './raster.ts'

/** What a logo stands on. A photograph, or a logo that fills its picture, has `none`. */
export type Background = Colour | 'clear' | 'none'

const SAME_COLOUR = 16
const FAINTEST_ALPHA = 8
const PAPER = 225
const LEAST_MARGIN = 0.03

/** The part that differs from the background, with a little room round it. Undefined where nothing does. */
export function contentOf({ values, width, height }: Pixels, background: Background): Crop | undefined {
  if (background === 'none') return WHOLE
  let [left, top, right, bottom] = [width, height, -1, -1]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = values[y * width + x] ?? 0
      if (alphaOf(pixel) < FAINTEST_ALPHA) continue
      if (background !== 'clear' && distance(pixel, background) < SAME_COLOUR) continue
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  if (right < 0) return undefined
  const room = 2 + Math.ceil(Math.max(right - left, bottom - top) / 100)
  const [x, y] = [Math.max(0, left - room) / width, Math.max(0, top - room) / height]
  return {
    x,
    y,
    width: Math.min(1, (right + 1 + room) / width) - x,
    height: Math.min(1, (bottom + 1 + room) / height) - y,
  }
}

export function backgroundOf(pixels: Pixels): Background {
  const { values, width, height } = pixels
  if (values.reduce((clear, pixel) => clear + Number(alphaOf(pixel) < HALF), 0) > values.length / 200) return 'clear'
  const border = [...values.subarray(0, width), ...values.subarray(-width)]
  for (let y = 0; y < height; y++) border.push(values[y * width] ?? 0, values[(y + 1) * width - 1] ?? 0)
  const median = border.sort((a, b) => lightnessOf(a) - lightnessOf(b))[border.length >> 1] ?? 0
  const plainShare = border.filter((pixel) => distance(pixel, median) < SAME_COLOUR).length / border.length
  if (lightnessOf(median) > PAPER) return plainShare > 0.5 ? median : 'none'
  // A colour that is only a thin line along the border is the logo's own frame.
  const crop = contentOf(pixels, median)
  const margins = crop ? [crop.x, crop.y, 1 - crop.x - crop.width, 1 - crop.y - crop.height] : [0]
  return plainShare > 0.95 && Math.max(...margins) > LEAST_MARGIN ? median : 'none'
}
