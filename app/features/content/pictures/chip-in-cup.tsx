import type { ReactNode } from 'react'
import { HUE, Scene, StandingCup } from './scene.tsx'

const WAVES = [70, 110, 150, 190]
const COIL = 'M12 0h16v28h-56v-56h66v66h-76v-76h86v86h-96v-96h106v48'

/** A cup that answers by radio, with its chip and antenna enlarged. It stands on the deep green. */
export function ChipInCup(): ReactNode {
  return (
    <Scene size={[480, 420]}>
      {WAVES.map((r, index) => (
        <circle
          key={r}
          cx="196"
          cy="222"
          r={r}
          fill={HUE.mint}
          fillOpacity=".07"
          stroke={HUE.mint}
          strokeWidth="2"
          strokeOpacity={0.7 - index * 0.15}
        />
      ))}
      <StandingCup model="BC55" x={196} y={364} height={320} cupColor="Orange" inkColor="White C" />
      <path d="M196 340l131-146 100 117z" fill={HUE.sun} opacity=".22" />
      <rect x="186" y="330" width="20" height="20" rx="5" fill={HUE.pine} stroke={HUE.sun} strokeWidth="3" />
      <g transform="translate(386 240)">
        <circle r="88" fill={HUE.sun} stroke={HUE.paper} strokeWidth="5" />
        <path
          d={COIL}
          transform="scale(.92)"
          fill="none"
          stroke={HUE.pine}
          strokeWidth="4"
          strokeLinejoin="round"
          strokeLinecap="round"
        />
        <rect x="-14" y="-14" width="28" height="28" rx="5" fill={HUE.pine} />
        <circle r="4" fill={HUE.mint} />
      </g>
    </Scene>
  )
}
