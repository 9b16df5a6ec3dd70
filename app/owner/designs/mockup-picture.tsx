import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Cup } from '#cup/cup.tsx'
import { type Box, frameOf } from '#cup/cup-shape.ts'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import { BACKDROP, createPen, paintLayer, toPng } from '#cup/print/canvas.ts'
import type { LoadFile } from '#cup/print/design-files.ts'
import { bandOf } from '#cup/print/line-band.ts'
import { paintBand, paintOnCup, turnTo } from '#cup/print/paint-band.ts'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { type Band, CENTRES, type Shape } from '#domain/design/lay-out.ts'
import type { DesignedLine } from '#domain/order/design-groups.ts'
import { cupWordsOf } from '#order/progress/named-lines.tsx'

type Pen = CanvasRenderingContext2D

const PICTURE = { width: 1600, height: 1100 }
/** The two cups above their band. The sizes are listed to the right of it. */
const STAGE: Box = { x: 60, y: 110, width: 1130, height: 930 }
const SIDE_NAMES_HEIGHT = 70
const LIST_X = 1290
const TEXT_COLOR = '#171b18'
const TAG_RADIUS = 17

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  { size = 30, align = 'center', color = TEXT_COLOR } = {},
): void {
  Object.assign(pen, { fillStyle: color, textAlign: align, textBaseline: 'middle' })
  pen.font = `600 ${size}px Bricolage, system-ui, sans-serif`
  pen.fillText(text, x, y)
}

function paintTag(pen: Pen, { element }: Shape, x: number, y: number): void {
  pen.fillStyle = TEXT_COLOR
  pen.beginPath()
  pen.arc(x, y, TAG_RADIUS, 0, 2 * Math.PI)
  pen.fill()
  write(pen, String(element + 1), x, y + 1, { size: 22, color: BACKDROP })
}

function inMillimetres(pen: Pen, pixelsPerMm: number, x: number, y: number, paint: () => void): void {
  pen.save()
  pen.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, x, y)
  paint()
  pen.restore()
}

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

const sizeOf = ({ widthMm, heightMm }: { widthMm: number; heightMm: number }): string =>
  `${Math.round(widthMm)} × ${Math.round(heightMm)} mm`

/** Numbers each element beside its left edge on the band, and lists its size. */
function paintSizes(pen: Pen, band: Band, flat: Box): void {
  const pixelsPerMm = flat.width / band.widthMm
  for (const shape of band.shapes) {
    const points = shape.rings.flat()
    const [x, y] = points.reduce((most, point) => (point[0] < most[0] ? point : most), points[0] ?? [0, 0])
    paintTag(pen, shape, flat.x + x * pixelsPerMm - TAG_RADIUS - 6, flat.y + y * pixelsPerMm)
  }
  const listed = [...new Map(band.shapes.map((shape) => [shape.element, shape])).values()]
  const step = Math.min(52, STAGE.height / listed.length)
  const top = Math.min(flat.y + TAG_RADIUS, STAGE.y + STAGE.height - step * (listed.length - 1))
  listed.forEach((shape, index) => {
    paintTag(pen, shape, LIST_X, top + index * step)
    write(pen, sizeOf(shape.box), LIST_X + 2 * TAG_RADIUS, top + index * step, { align: 'left' })
  })
}

/**
 * A PNG of the cup's front and back above its band laid flat, all to one scale. Undefined unless the line has a design
 * that can be shown whole; rejects when a file is missing or unreadable.
 */
export async function drawMockup(
  product: CupProduct,
  line: DesignedLine,
  loadFile: LoadFile,
  i18n: I18n,
): Promise<Blob | undefined> {
  const cup = product.cup.dimensions
  const band = await bandOf(cup, line, loadFile)
  if (!band || band.missing.length > 0) return undefined
  const [frame, inkHex] = [frameOf(cup), inkHexOf(line.inkColor)]
  const scale = Math.min(
    STAGE.width / band.widthMm,
    (STAGE.height - SIDE_NAMES_HEIGHT) / (frame.height + band.heightMm),
  )
  const standing = { y: STAGE.y, width: frame.width * scale, height: frame.height * scale }
  const flat = {
    x: STAGE.x + (STAGE.width - band.widthMm * scale) / 2,
    y: STAGE.y + standing.height + SIDE_NAMES_HEIGHT,
    width: band.widthMm * scale,
    height: band.heightMm * scale,
  }
  const pen = createPen(PICTURE.width, PICTURE.height)
  pen.fillStyle = BACKDROP
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height)
  write(pen, cupWordsOf(line, i18n), STAGE.x, STAGE.y / 2, { size: 40, align: 'left' })

  const blank = blankCup(product, line.cupColor)
  for (const side of ['front', 'back'] as const) {
    const centre = flat.x + CENTRES[side] * flat.width
    const x = centre - standing.width / 2
    await paintLayer(pen, blank, { ...standing, x })
    inMillimetres(pen, scale, x - frame.x * scale, standing.y - frame.y * scale, () =>
      paintOnCup(pen, band, cup, inkHex, turnTo(side)),
    )
    write(pen, i18n._(side === 'front' ? msg`Front side` : msg`Back side`), centre, flat.y - SIDE_NAMES_HEIGHT / 2)
  }

  pen.fillStyle = tintOf(line.cupColor).body
  pen.fillRect(flat.x, flat.y, flat.width, flat.height)
  inMillimetres(pen, scale, flat.x, flat.y, () => paintBand(pen, band, inkHex))
  pen.setLineDash([10, 8])
  pen.strokeRect(flat.x, flat.y, flat.width, flat.height)
  const size = sizeOf(band)
  const caption = i18n._(cup.measured ? msg`Print area: ${size}` : msg`Print area: ${size} (nominal)`)
  write(pen, caption, flat.x + flat.width / 2, flat.y + flat.height + 30, { size: 26 })
  paintSizes(pen, band, flat)
  return toPng(pen.canvas)
}
