import type { TextContent } from '#domain/design/design.ts'
import { createPen } from '../pixels/raster.ts'
import { cssFontOf } from './fonts.ts'
import type { Pen, Sketch } from './sketch.ts'

const EM = 200
const LEADING = 1.2 * EM
const CAPITAL = 0.8 * EM
const SHIFTS = { left: 0, center: 0.5, right: 1 }

/** A run of letters: where its baseline starts once the page has been turned by `angle` about the origin. */
interface Run {
  text: string
  x: number
  y: number
  angle: number
}

function cornersOf(ruler: Pen, { text, x, y, angle }: Run): DOMPoint[] {
  const ink = ruler.measureText(text)
  const turn = new DOMMatrix().rotate((angle * 180) / Math.PI)
  // Some browsers report a letter's advance for its ink, which a script face overhangs.
  const across = [-ink.actualBoundingBoxLeft - EM / 4, Math.max(ink.width, ink.actualBoundingBoxRight) + EM / 4]
  const down = [-ink.actualBoundingBoxAscent - EM / 8, ink.actualBoundingBoxDescent + EM / 8]
  return across.flatMap((right) => down.map((below) => turn.transformPoint({ x: x + right, y: y + below })))
}

/** On an arc, the origin is the circle's centre. */
export function sketchText({ text, font, align, arc }: Omit<TextContent, 'kind'>): Sketch {
  const ruler = createPen(1, 1)
  ruler.font = cssFontOf(font, `${EM}px`)
  const widthOf = (run: string): number => ruler.measureText(run).width
  const lines = text.split('\n')
  const widest = Math.max(...lines.map(widthOf))
  const way = Math.sign(arc)
  // The innermost line has the radius that the arc asks for, so that no line spans more.
  const innermost = Math.max(EM, widest / Math.abs((arc * Math.PI) / 180))

  const runs = lines.flatMap((line, row): Run[] => {
    const start = (widest - widthOf(line)) * SHIFTS[align] - widest / 2
    if (Math.abs(arc) < 1) return [{ text: line, x: start, y: row * LEADING, angle: 0 }]
    const radius = innermost + LEADING * (way > 0 ? lines.length - 1 - row : row)
    // Letters are spaced along their inner edge, where they would otherwise run together.
    const y = way > 0 ? -radius : radius + CAPITAL
    return [...new Intl.Segmenter().segment(line)].map(({ segment, index }) => {
      const middle = start + widthOf(line.slice(0, index + segment.length)) - widthOf(segment) / 2
      return { text: segment, x: -widthOf(segment) / 2, y, angle: (way * middle) / radius }
    })
  })

  const corners = runs.flatMap((run) => cornersOf(ruler, run))
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  return {
    box: [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
    draw(pen) {
      pen.font = ruler.font
      for (const { text: letters, x, y, angle } of runs) {
        pen.save()
        pen.rotate(angle)
        pen.fillText(letters, x, y)
        pen.restore()
      }
    },
  }
}
