import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { type CupProduct, isCup, type Product } from '#domain/catalog/catalog.ts'
import { keepInside, printedSize, type Side, sideOf } from '#domain/design/placement.ts'
import { Cup } from './cup.tsx'
import { frameOf } from './cup-shape.ts'
import { tintOf } from './cup-tints.ts'
import { BACKDROP, createPen, paintLayer, toPng } from './print/canvas.ts'
import type { LoadFile } from './print/design.ts'
import { type Print, type PrintedLine, printOf } from './print/line-print.ts'
import { wrapSheet } from './print/wrap-sheet.ts'

const PICTURE = { width: 1600, height: 1100, margin: 70 }
const CAPTION_COLOR = '#171b18'

function blankCup(product: CupProduct, cupColor: string): Element {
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

function measuresOf({ design, placement }: Print, side: Side): string {
  const { widthMm, heightMm } = printedSize(side, design.aspect, keepInside(side, design.aspect, placement).scale)
  return `${placement.sides === 'both' ? 2 : 1} × (${Math.round(widthMm)} × ${Math.round(heightMm)} mm)`
}

/**
 * A PNG of the printed cup beside its print area laid flat, captioned in no language. Undefined where the line has no
 * design that can be shown; rejects when its file is missing or unreadable.
 */
export async function renderMockUp(product: Product, line: PrintedLine, loadFile: LoadFile): Promise<Blob | undefined> {
  if (!isCup(product)) return undefined
  const cup = product.cup.dimensions
  const print = await printOf(cup, line, loadFile)
  if (!print) return undefined
  const [frame, side] = [frameOf(cup), sideOf(cup)]
  const { width, height, margin } = PICTURE
  const pixelsPerMm = Math.min(
    (height - 2 * margin) / frame.height,
    (width / 2 - margin) / Math.max(frame.width, side.widthMm),
  )
  const centred = (centre: number, widthMm: number, heightMm: number) => {
    const size = { width: widthMm * pixelsPerMm, height: heightMm * pixelsPerMm }
    return { x: centre - size.width / 2, y: (height - size.height) / 2, ...size }
  }
  const pen = createPen(width, height)
  pen.fillStyle = BACKDROP
  pen.fillRect(0, 0, width, height)

  const standing = centred(width * 0.27, frame.width, frame.height)
  const wrapped = wrapSheet(print.sheet, cup, { sides: print.placement.sides, pixelsPerMm: 2 * pixelsPerMm })
  await paintLayer(pen, blankCup(product, line.cupColor), standing)
  await paintLayer(pen, wrapped, standing)

  const flat = centred(width * 0.73, side.widthMm, side.heightMm)
  pen.fillStyle = tintOf(line.cupColor).body
  pen.fillRect(flat.x, flat.y, flat.width, flat.height)
  await paintLayer(pen, print.sheet, flat)
  pen.setLineDash([10, 8])
  pen.strokeRect(flat.x, flat.y, flat.width, flat.height)
  pen.fillStyle = CAPTION_COLOR
  pen.font = '600 34px Bricolage, system-ui, sans-serif'
  pen.fillText(`${product.model} · ${line.inkColor}`, flat.x, flat.y - 26)
  pen.fillText(measuresOf(print, side), flat.x, flat.y + flat.height + 52)
  return toPng(pen.canvas)
}
