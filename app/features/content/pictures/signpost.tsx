import type { ReactNode } from 'react'
import { HUE, paint, Scene, StandingCup } from './scene.tsx'

const BOARDS = [HUE.sun, HUE.rose, HUE.sky, HUE.mint, HUE.paper]

/** A festival signpost with a board for each place, pointing left and right in turn. */
export function Signpost({ places }: { places: string[] }): ReactNode {
  return (
    <Scene size={[440, 460]}>
      <circle cx="220" cy="236" r="210" className={paint.stage} />
      <rect x="211" y="14" width="18" height="430" rx="8" fill={HUE.tape} />
      {places.map((place, index) => {
        const side = index % 2 ? -1 : 1
        return (
          <g key={place} transform={`translate(${220 + side * 46} ${58 + index * 58})rotate(${side * -3})`}>
            <path
              d="M-96-23H84l26 23-26 23H-96z"
              transform={`scale(${side} 1)`}
              fill={BOARDS[index % BOARDS.length]}
              stroke={HUE.pine}
              strokeWidth="2.5"
              strokeLinejoin="round"
            />
            <text y="9" textAnchor="middle" fontSize="26" fontWeight="760" fill={HUE.pine}>
              {place}
            </text>
          </g>
        )
      })}
      <StandingCup model="BC45" x={330} y={446} height={110} cupColor="Red" inkColor="White C" />
    </Scene>
  )
}
