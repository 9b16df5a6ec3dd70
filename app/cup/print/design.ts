import type { Artwork } from '#domain/design/artwork.ts'
import { createPen, drawBitmap, readPixels } from './canvas.ts'
import { countHues } from './count-hues.ts'
import { drawSvg } from './draw-svg.ts'
import { alphaOf, boundsOf, HALF } from './pixels.ts'
import { separateInk } from './separate-ink.ts'

export type LoadFile = (sha256: string) => Promise<Blob | undefined>

/** Artwork reduced to one ink and trimmed of its margins. */
export interface Design {
  /** Opaque where the ink goes. */
  stencil: HTMLCanvasElement
  aspect: number
  /** The original's pixels across the stencil. Vectors and text have no limit. */
  pixelsWide: number
  hues: number
}

/** The image decodes, but nothing in it stands out from its background. */
export class BlankDesignError extends Error {}

const WORKING_PIXELS = 1024

function trim(ink: Uint8ClampedArray, width: number, originalWidth = Infinity, hues = 0): Design {
  const box = boundsOf(ink, width, HALF / 2)
  if (!box) throw new BlankDesignError('The image has nothing to print')
  const whole = new ImageData(width, ink.length / width)
  ink.forEach((cover, index) => {
    whole.data[index * 4 + 3] = cover
  })
  const pen = createPen(box.width, box.height)
  pen.putImageData(whole, -box.x, -box.y)
  return { stencil: pen.canvas, aspect: box.width / box.height, pixelsWide: (originalWidth * box.width) / width, hues }
}

function designOfPixels(pen: CanvasRenderingContext2D, originalWidth?: number): Design {
  const pixels = readPixels(pen)
  const { ink, picture } = separateInk(pixels)
  return trim(ink, pixels.width, originalWidth, countHues(pixels, picture))
}

/** `type` is the file's real media type. */
export async function designOfFile(file: Blob, type: string): Promise<Design> {
  if (type === 'image/svg+xml') return designOfPixels(await drawSvg(file, WORKING_PIXELS))
  const { pen, originalWidth } = await drawBitmap(file.slice(0, file.size, type), WORKING_PIXELS)
  return designOfPixels(pen, originalWidth)
}

async function designOfText(text: string): Promise<Design> {
  const font = (pixels: number): string => `800 ${pixels}px Bricolage, system-ui, sans-serif`
  // Without the shop's font the text is still shown, in the device's own.
  await document.fonts.load('800 1em Bricolage', text).catch(() => undefined)
  const ruler = createPen(1, 1)
  ruler.font = font(100)
  const ems = ruler.measureText(text).width / 100
  const em = Math.min(WORKING_PIXELS / 2, WORKING_PIXELS / ems)
  const pen = createPen((ems + 1) * em, 2 * em)
  pen.font = font(em)
  pen.fillText(text, em / 2, 1.3 * em)
  return trim(alphaOf(readPixels(pen)), pen.canvas.width)
}

/** Undefined for an attachment, which has no preview. Rejects when the file is gone or cannot be read. */
export async function loadDesign({ file, text, placement }: Artwork, loadFile: LoadFile): Promise<Design | undefined> {
  if (!file || !placement) return text ? designOfText(text) : undefined
  const original = await loadFile(file.sha256)
  if (!original) throw new Error(`The file ${file.name} is not available`)
  return designOfFile(original, file.type)
}
