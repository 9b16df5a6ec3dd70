import type { ReactNode } from 'react'
import { tintOf } from '#cup/cup-tints.ts'
import { CUP_COLORS } from '#domain/catalog/cup-options.ts'
import { HUE, paint, Scene } from './scene.tsx'

const HEAP_ROWS = 9
const PELLETS = Array.from({ length: HEAP_ROWS }, (_, row) =>
  Array.from({ length: HEAP_ROWS - row }, (_, index) => ({ x: 42 + row * 10.5 + index * 21, y: 328 - row * 17 })),
).flat()

/** A heap of polypropylene pellets, and a stack with one cup of every colour. */
export function PelletsToStack(): ReactNode {
  return (
    <Scene size={[480, 380]}>
      <rect width="480" height="380" rx="32" className={paint.stage} />
      {PELLETS.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="10" fill={HUE.paper} stroke={HUE.pencil} strokeWidth="2" />
      ))}
      <path d="M136 156c16-50 76-66 122-38m-5-17 5 17-18 2" strokeWidth="4" className={paint.line} />
      {CUP_COLORS.map((color, index) => (
        <g key={color} transform={`translate(352 ${44 + index * 24})`}>
          <path d="M-62 0H62L46 150h-92z" fill={tintOf(color).body} />
          <path d="M-64 0H64" stroke={tintOf(color).edge} strokeWidth="6" strokeLinecap="round" />
        </g>
      ))}
      <path d="M306 208l11 112" stroke={HUE.paper} strokeWidth="7" strokeLinecap="round" opacity=".55" />
      <path d="M28 341h424" strokeWidth="4" className={paint.line} />
    </Scene>
  )
}
