import { decodeText } from '#domain/decode-text.ts'
import type { Box } from '../cup-shape.ts'
import { createPen, loadSvg, readPixels } from './canvas.ts'
import { alphaOf, boundsOf } from './pixels.ts'
import { splitAtRoot } from './svg-root.ts'

const FRAMING = /\s(?:width|height|viewBox|preserveAspectRatio)\s*=\s*(?:"[^"]*"|'[^']*')/g
const PIXELS_PER: Record<string, number> = { '': 1, px: 1, pt: 4 / 3, pc: 16, mm: 96 / 25.4, cm: 96 / 2.54, in: 96 }
/** Where a drawing with no size is looked for, from near to far. */
const SEARCH_RADII = [256, 2048, 16_384]

function declaredFrame(attributes: string): Box | undefined {
  const read = (name: string): string =>
    attributes.match(new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`))?.[1]?.trim() ?? ''
  const length = (name: string): number =>
    Number.parseFloat(read(name)) * (PIXELS_PER[read(name).replace(/^[\d.]+/, '')] ?? 0)
  const viewBox = read('viewBox')
    .split(/[\s,]+/)
    .map(Number)
  const [x = 0, y = 0, width = 0, height = 0] =
    viewBox.length === 4 ? viewBox : [0, 0, length('width'), length('height')]
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

/** Draws an SVG with its longer edge `size` pixels long. One that states no size is framed round what it draws. */
export async function drawSvg(file: Blob, size: number): Promise<CanvasRenderingContext2D> {
  // A file with invalid bytes is refused when it is chosen, but earlier orders may hold one.
  const markup = decodeText(new Uint8Array(await file.arrayBuffer()), { fatal: false })
  const { prologue, opening, attributes, content } = splitAtRoot(markup)
  const namespace = /\sxmlns\s*=/.test(attributes) ? '' : ' xmlns="http://www.w3.org/2000/svg"'

  async function draw({ x, y, width, height }: Box): Promise<CanvasRenderingContext2D> {
    const zoom = size / Math.max(width, height)
    const pen = createPen(width * zoom, height * zoom)
    const frame = `width="${pen.canvas.width}" height="${pen.canvas.height}" viewBox="${x} ${y} ${width} ${height}"`
    const framed = `${opening}${namespace} ${frame} preserveAspectRatio="none"${attributes.replace(FRAMING, '')}>`
    pen.drawImage(await loadSvg(prologue + framed + content), 0, 0, pen.canvas.width, pen.canvas.height)
    return pen
  }

  async function findFrame(): Promise<Box> {
    let frame: Box | undefined
    for (const radius of SEARCH_RADII) {
      const pen = await draw({ x: -radius, y: -radius, width: 2 * radius, height: 2 * radius })
      const found = boundsOf(alphaOf(readPixels(pen)), size, 1)
      if (!found) continue
      const unit = (2 * radius) / size
      const [x, y] = [found.x * unit - radius, found.y * unit - radius]
      frame = { x, y, width: found.width * unit, height: found.height * unit }
      if (Math.min(found.x, found.y, size - found.x - found.width, size - found.y - found.height) > 0) break
    }
    return frame ?? { x: 0, y: 0, width: 1, height: 1 }
  }

  return draw(declaredFrame(attributes) ?? (await findFrame()))
}
