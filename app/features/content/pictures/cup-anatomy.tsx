import { Droplets, Hexagon, Palette, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { HUE, IconDisc, paint, Scene, StandingCup } from './scene.tsx'

/** One cup under inspection: its rim, print, wall and foot, with the icons of the page's four parts. */
export function CupAnatomy(): ReactNode {
  return (
    <Scene size={[480, 440]}>
      <circle cx="240" cy="224" r="196" className={paint.stage} />
      <StandingCup model="BC55" x={240} y={384} height={370} cupColor="Clear" inkColor="485 C" />
      <path
        d="M78 82h70M402 170h-52l-66 40M78 290h92M396 366H312"
        strokeWidth="2.5"
        strokeDasharray="1 7"
        className={paint.line}
      />
      <IconDisc icon={ShieldCheck} x={44} y={82} fill={HUE.mint} />
      <IconDisc icon={Palette} x={436} y={170} fill={HUE.rose} />
      <IconDisc icon={Hexagon} x={44} y={290} fill={HUE.sun} />
      <IconDisc icon={Droplets} x={430} y={366} fill={HUE.sky} />
    </Scene>
  )
}
