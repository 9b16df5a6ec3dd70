import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { type CupProduct, isCup, type Product } from '#domain/catalog/catalog.ts'
import type { Band } from '#domain/design/lay-out.ts'
import { Cup } from './cup.tsx'
import { frameOf } from './cup-shape.ts'
import { inkHexOf, tintOf } from './cup-tints.ts'
import { BACKDROP, createPen, paintLayer, toPng } from './print/canvas.ts'
import type { LoadFile } from './print/design-files.ts'
import { bandOf, type PrintedLine } from './print/line-band.ts'
import { bestSideOf, paintBand, paintOnCup, turnTo } from './print/paint-band.ts'

const PICTURE = { width: 1600, height: 1100, margin: 70 }
const CAPTION_COLOR = '#171b18'

function blankCup(product: CupProduct, cupColor: string | undefined): Element {
  const host = document.createElement('div')
  const root = createRoot(host)
  flushSync(() =>
    root.render(
      <Cup product={product} cupColor={cupColor}>
        <g />
      </Cup>,
    ),
  )
  const drawing = host.firstElementChild?.cloneNode(true) as Element
  root.unmount()
  return drawing
}

const measuresOf = ({ shapes }: Band): string =>
  shapes.map(({ box }) => `${Math.round(box.widthMm)} × ${Math.round(box.heightMm)} mm`).join(' · ')

/**
 * A PNG of the printed cup beside its print area laid flat, captioned in no language. Undefined where the line has no
 * design that can be shown; rejects when its file is missing or unreadable.
 */
export async function renderMockUp(product: Product, line: PrintedLine, loadFile: LoadFile): Promise<Blob | undefined> {
  if (!isCup(product)) return undefined
  const cup = product.cup.dimensions
  const band = await bandOf(cup, line, loadFile)
  if (!band) return undefined
  const [frame, inkHex] = [frameOf(cup), inkHexOf(line.inkColor)]
  const { width, height, margin } = PICTURE
  const pixelsPerMm = Math.min(
    (height - 2 * margin) / frame.height,
    (width - 3 * margin) / (frame.width + band.widthMm),
  )
  const placed = (x: number, widthMm: number, heightMm: number) => {
    const size = { width: widthMm * pixelsPerMm, height: heightMm * pixelsPerMm }
    return { x, y: (height - size.height) / 2, ...size }
  }
  const pen = createPen(width, height)
  pen.fillStyle = BACKDROP
  pen.fillRect(0, 0, width, height)

  const standing = placed(margin, frame.width, frame.height)
  await paintLayer(pen, blankCup(product, line.cupColor), standing)
  pen.save()
  pen.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, standing.x, standing.y)
  pen.translate(-frame.x, -frame.y)
  paintOnCup(pen, band, cup, inkHex, turnTo(bestSideOf(band)))
  pen.restore()

  const flat = placed(2 * margin + standing.width, band.widthMm, band.heightMm)
  pen.fillStyle = tintOf(line.cupColor).body
  pen.fillRect(flat.x, flat.y, flat.width, flat.height)
  pen.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, flat.x, flat.y)
  paintBand(pen, band, inkHex)
  pen.resetTransform()
  pen.setLineDash([10, 8])
  pen.strokeRect(flat.x, flat.y, flat.width, flat.height)
  pen.fillStyle = CAPTION_COLOR
  pen.font = '600 34px Bricolage, system-ui, sans-serif'
  pen.fillText(`${product.model} · ${line.inkColor}`, flat.x, flat.y - 26)
  pen.fillText(measuresOf(band), flat.x, flat.y + flat.height + 52)
  return toPng(pen.canvas)
}
