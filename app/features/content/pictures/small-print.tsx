import { ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Sheet, Writing } from './props.tsx'
import { HUE, IconDisc, paint, Scene, StandingCup } from './scene.tsx'

export function SmallPrint(): ReactNode {
  return (
    <Scene size={[260, 200]}>
      <circle cx="130" cy="100" r="98" className={paint.stage} />
      <Sheet x={52} y={30} tilt={-6}>
        <Writing x={16} y={24} lengths={[40, 66, 58, 66, 48, 66, 34]} />
      </Sheet>
      <StandingCup model="BC35" x={180} y={172} height={116} cupColor="Green" inkColor="White C" />
      <IconDisc icon={ShieldCheck} x={48} y={144} r={26} fill={HUE.sun} />
    </Scene>
  )
}
