import type { ReactNode } from 'react'
import { Writing } from './props.tsx'
import { HUE, paint, Scene, StandingCup } from './scene.tsx'

/** Two cups and a string: the oldest telephone. */
export function CupTelephone(): ReactNode {
  return (
    <Scene size={[480, 220]}>
      <rect width="480" height="220" rx="32" className={paint.stage} />
      <path d="M140 150c50 50 130 30 112-8s-62 14-14 36 80-2 102-28" strokeWidth="3" className={paint.line} />
      <g transform="rotate(-72 140 150)">
        <StandingCup model="BC35" x={140} y={152} height={126} cupColor="Pink" inkColor="White C" />
      </g>
      <g transform="rotate(72 340 150)">
        <StandingCup model="BC35" x={340} y={152} height={126} cupColor="Blue" inkColor="White C" />
      </g>
      <path
        d="M200 26h80a16 16 0 0 1 16 16v30a16 16 0 0 1-16 16h-62l-22 16v-16a16 16 0 0 1-12-16V42a16 16 0 0 1 16-16z"
        fill={HUE.paper}
      />
      <Writing x={206} y={44} lengths={[68, 52, 60]} />
    </Scene>
  )
}
