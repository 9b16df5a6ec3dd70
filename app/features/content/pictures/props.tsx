import type { ReactNode } from 'react'
import { BULL_PATH } from '#domain/site/bull.ts'
import { HUE, paint, type Spot } from './scene.tsx'

/** A shipping box, 84 by 64, from its lower left corner. */
export function Box({ x, y }: Spot): ReactNode {
  return (
    <g transform={`translate(${x} ${y - 64})`}>
      <rect width="84" height="64" rx="4" fill={HUE.board} />
      <path d="M35 0h14v14l-7-3-7 3zM8 52h14v3H8z" fill={HUE.tape} />
      <path d={BULL_PATH} transform="translate(42 37)scale(.5)" fill={HUE.pine} fillRule="evenodd" />
    </g>
  )
}

/** A sheet of paper, 100 by 132, from its upper left corner. */
export function Sheet({ x, y, tilt, children }: Spot & { tilt: number; children: ReactNode }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})rotate(${tilt} 50 66)`}>
      <rect width="100" height="132" rx="7" fill={HUE.paper} stroke={HUE.pine} strokeWidth="2.5" />
      {children}
    </g>
  )
}

/** Lines that stand for text. */
export function Writing({ x, y, lengths }: Spot & { lengths: number[] }): ReactNode {
  const lines = lengths.map((length, index) => `M${x} ${y + index * 13}h${length}`)
  return <path d={lines.join('')} stroke={HUE.pencil} strokeWidth="5" strokeLinecap="round" />
}

export function Sparkle({ x, y, size = 1, fill = HUE.sun }: Spot & { size?: number; fill?: string }): ReactNode {
  return (
    <path d="M0-12Q2-2 12 0 2 2 0 12-2 2-12 0-2-2 0-12z" transform={`translate(${x} ${y})scale(${size})`} fill={fill} />
  )
}

const FLAGS = [HUE.sun, HUE.rose, HUE.sky, HUE.mint]
const SAG = 44

/** A string of festival flags from the left edge, sagging as a parabola. */
export function Bunting({ y, width }: { y: number; width: number }): ReactNode {
  const count = Math.floor(width / 42)
  const flags = Array.from({ length: count }, (_, index) => {
    const along = (index + 0.5) / count
    const slope = (Math.atan((4 * SAG * (1 - 2 * along)) / width) * 180) / Math.PI
    const drop = 4 * SAG * along * (1 - along)
    const transform = `translate(${Math.round(along * width)} ${Math.round(y + drop)})rotate(${Math.round(slope)})`
    return <path key={transform} d="M-15 0h30L0 32z" transform={transform} fill={FLAGS[index % FLAGS.length]} />
  })
  return (
    <>
      {flags}
      <path d={`M2 ${y}q${width / 2 - 2} ${2 * SAG} ${width - 4} 0`} strokeWidth="2.5" className={paint.line} />
    </>
  )
}
