import { Droplets, PartyPopper, Truck, Wind } from 'lucide-react'
import type { ReactNode } from 'react'
import { Sparkle } from './props.tsx'
import { HUE, IconDisc, paint, Scene, StandingCup } from './scene.tsx'

const BUBBLES = [
  [138, 250, 17],
  [122, 205, 9],
  [150, 172, 6],
  [316, 268, 12],
  [334, 232, 7],
] as const

/** From the event to collection, washing and drying, and round again. */
export function WashingLoop(): ReactNode {
  return (
    <Scene size={[460, 460]}>
      <circle cx="230" cy="230" r="142" className={paint.stage} />
      {[0, 90, 180, 270].map((turn) => (
        <path
          key={turn}
          d="M286 53a186 186 0 0 1 121 121m-15-9 15 9 7-16"
          transform={`rotate(${turn} 230 230)`}
          strokeWidth="5"
          className={paint.line}
        />
      ))}
      <IconDisc icon={PartyPopper} x={230} y={44} r={42} fill={HUE.rose} />
      <IconDisc icon={Truck} x={416} y={230} r={42} fill={HUE.sun} />
      <IconDisc icon={Droplets} x={230} y={416} r={42} fill={HUE.sky} />
      <IconDisc icon={Wind} x={44} y={230} r={42} fill={HUE.mint} />
      <StandingCup model="BC45" x={230} y={330} height={226} cupColor="Blue" inkColor="White C" />
      {BUBBLES.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill={HUE.sky} fillOpacity=".4" stroke={HUE.paper} strokeWidth="2" />
      ))}
      <Sparkle x={322} y={176} size={1.3} fill={HUE.paper} />
    </Scene>
  )
}
