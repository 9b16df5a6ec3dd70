import type { I18n } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import { type Box, frameOf } from '#cup/cup-shape.ts'
import { inkHexOf, tintOf } from '#cup/cup-tints.ts'
import { blankCup } from '#cup/print/blank-cup.tsx'
import { BACKDROP, createPen, paintLayer, toPng } from '#cup/print/canvas.ts'
import type { LoadFile } from '#cup/print/design-files.ts'
import { bandOf } from '#cup/print/line-band.ts'
import { paintBand, paintOnCup, pathThrough, turnTo } from '#cup/print/paint-band.ts'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { type Band, CENTRES } from '#domain/design/lay-out.ts'
import type { DesignedLine } from '#domain/order/design-groups.ts'
import { BULL_PATH } from '#domain/site/bull.ts'
import { cupWordsOf } from '#order/progress/named-lines.tsx'

type Pen = CanvasRenderingContext2D

const PICTURE = { width: 1600, height: 1100 }
/** The two cups above their band. The sizes are listed to the right of it. */
const STAGE: Box = { x: 60, y: 110, width: 920, height: 910 }
const SIDE_NAMES_HEIGHT = 70
const LIST = { x: 1060, sampleWidth: 200, rowHeight: 150 }
const BRAND = { x: 1380, y: 1056, color: '#0d4a35' }
const TEXT_COLOR = '#171b18'

function write(pen: Pen, text: string, x: number, y: number, { size = 32, align = 'center' } = {}): void {
  Object.assign(pen, { fillStyle: TEXT_COLOR, textAlign: align, textBaseline: 'middle' })
  pen.font = `600 ${size}px Bricolage, system-ui, sans-serif`
  pen.fillText(text, x, y)
}

function inMillimetres(pen: Pen, pixelsPerMm: number, x: number, y: number, paint: () => void): void {
  pen.save()
  pen.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, x, y)
  paint()
  pen.restore()
}

/** In the corner, where it cannot be taken for part of the print. */
function paintBrand(pen: Pen): void {
  inMillimetres(pen, 0.8, BRAND.x, BRAND.y, () => {
    pen.fillStyle = BRAND.color
    pen.fill(new Path2D(BULL_PATH), 'evenodd')
    Object.assign(pen, { font: '800 48px Bricolage, system-ui, sans-serif', textAlign: 'left' })
    pen.fillText('Bullcup', 42, 3)
  })
}

const sizeOf = ({ widthMm, heightMm }: { widthMm: number; heightMm: number }): string =>
  `${Math.round(widthMm)} × ${Math.round(heightMm)} mm`

/** Each element is drawn again beside its size, since a mark on the band could be taken for print. */
function paintSizes(pen: Pen, { shapes }: Band, cupHex: string, inkHex: string): void {
  const listed = [...new Map(shapes.map((shape) => [shape.element, shape])).values()]
  const step = Math.min(LIST.rowHeight, STAGE.height / listed.length)
  const [width, height] = [LIST.sampleWidth, 0.88 * step]
  listed.forEach(({ box, flat }, index) => {
    const middle = STAGE.y + STAGE.height / 2 + (index - (listed.length - 1) / 2) * step
    pen.fillStyle = cupHex
    pen.fillRect(LIST.x, middle - height / 2, width, height)
    const scale = 0.8 * Math.min(width / box.widthMm, height / box.heightMm)
    inMillimetres(pen, scale, LIST.x + width / 2, middle, () => {
      pen.rotate((-box.rotation * Math.PI) / 180)
      pen.translate(-box.xMm, -box.yMm)
      pen.fillStyle = inkHex
      pen.fill(pathThrough(flat), 'evenodd')
    })
    write(pen, sizeOf(box), LIST.x + width + 24, middle, { size: 36, align: 'left' })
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
  const [frame, cupHex, inkHex] = [frameOf(cup), tintOf(line.cupColor).body, inkHexOf(line.inkColor)]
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

  pen.fillStyle = cupHex
  pen.fillRect(flat.x, flat.y, flat.width, flat.height)
  inMillimetres(pen, scale, flat.x, flat.y, () => paintBand(pen, band, inkHex))
  pen.setLineDash([10, 8])
  pen.strokeRect(flat.x, flat.y, flat.width, flat.height)
  const size = sizeOf(band)
  const caption = i18n._(cup.measured ? msg`Print area: ${size}` : msg`Print area: ${size} (nominal)`)
  write(pen, caption, flat.x + flat.width / 2, flat.y + flat.height + 36, { size: 30 })
  paintSizes(pen, band, cupHex, inkHex)
  paintBrand(pen)
  return toPng(pen.canvas)
}
