import type { ReactNode } from 'react'
import { tintOf } from '#cup/cup-tints.ts'
import type { CupColor } from '#domain/catalog/cup-options.ts'
import { HUE, Scene } from './scene.tsx'

const COLORS: CupColor[] = ['Yellow', 'Pink', 'Blue', 'Orange']

/** Washed cups, upside down in moving air. It stands on the deep green. */
export function DryingCups(): ReactNode {
  return (
    <Scene size={[480, 300]}>
      <g fill="none" stroke={HUE.mint} strokeWidth="5" strokeLinecap="round">
        <path d="M20 66h300a22 22 0 1 0-21-29M90 92h330a26 26 0 1 0-25-34M60 40h130" />
        <path d="M16 246h448" stroke={HUE.paper} />
      </g>
      {COLORS.map((color, index) => (
        <g key={color} transform={`translate(${78 + index * 108} 240)`}>
          <path d="M-42 0l11-116h62L42 0z" fill={tintOf(color).body} />
          <path d="M-45-3h90M-40-18h80" stroke={tintOf(color).edge} strokeWidth="4" strokeLinecap="round" />
          <path d="M-29-30l7-74" stroke={HUE.paper} strokeWidth="5" strokeLinecap="round" opacity=".6" />
          <path d={`M0 ${16 + (index % 2) * 16}c9 12 9 22 0 22s-9-10 0-22z`} fill={HUE.sky} />
        </g>
      ))}
    </Scene>
  )
}
