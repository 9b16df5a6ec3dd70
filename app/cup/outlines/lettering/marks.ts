import { encode } from 'uqr'
import type { Font, MarkContent, Tone } from '#domain/design/design.ts'
import { cssFontOf } from './fonts.ts'
import type { Pen, Sketch } from './sketch.ts'

export const MARK_FONT: Font = 'montserrat'
const RADIUS = 500
const QUIET_ZONE = 4

/** Centres a line on `y`, smaller than `size` if it would be wider than `room`. */
function writeLine(pen: Pen, text: string, y: number, size: number, room: number): void {
  pen.font = cssFontOf(MARK_FONT, `${size}px`)
  const fitted = size * Math.min(1, room / pen.measureText(text).width)
  pen.font = cssFontOf(MARK_FONT, `${fitted}px`)
  pen.textAlign = 'center'
  pen.fillText(text, 0, y + 0.35 * fitted)
}

function strokeArc(pen: Pen, radius: number, width: number, to: number): void {
  pen.lineWidth = width
  pen.beginPath()
  pen.arc(0, 0, radius, 0, to)
  pen.stroke()
}

/** A coin. */
function sketchDeposit(label: string, amount: string): Sketch {
  return {
    box: [-RADIUS, -RADIUS, RADIUS, RADIUS],
    draw(pen) {
      strokeArc(pen, 465, 50, 2 * Math.PI)
      writeLine(pen, label, -175, 150, 660)
      writeLine(pen, amount, label ? 95 : 0, 360, 700)
    },
  }
}

/** A cup inside two arrows that chase each other, above its words. */
function sketchReturn(label: string): Sketch {
  return {
    box: [-1.5 * RADIUS, -RADIUS, 1.5 * RADIUS, 1.7 * RADIUS],
    draw(pen) {
      pen.fill(new Path2D('M-165 -200H165V-155H-165ZM-145 -120H145L105 215H-105Z'))
      for (const start of [-0.4, Math.PI - 0.4]) {
        pen.save()
        pen.rotate(start)
        strokeArc(pen, 380, 64, 2.45)
        pen.rotate(2.43)
        pen.fill(new Path2D('M285 0H475L355 160Z'))
        pen.restore()
      }
      writeLine(pen, label, 640, 210, 1400)
    },
  }
}

/** A light ink prints the light modules and the margin, since not every camera reads a code's negative. */
function sketchQr(text: string, tone: Tone): Sketch {
  const { size, data } = encode(text, { border: QUIET_ZONE, ecc: 'M' })
  const modules = data.flatMap((cells, y) =>
    cells.map((isDark, x) => (isDark === (tone === 'dark') ? `M${x} ${y}h1v1h-1z` : '')),
  )
  return { box: [-1, -1, size + 1, size + 1], draw: (pen) => pen.fill(new Path2D(modules.join(''))) }
}

export function sketchMark(mark: MarkContent, tone: Tone): Sketch {
  if (mark.kind === 'qr') return sketchQr(mark.text, tone)
  return mark.kind === 'deposit' ? sketchDeposit(mark.label, mark.amount) : sketchReturn(mark.label)
}
