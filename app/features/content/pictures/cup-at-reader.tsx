import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { Bunting, Writing } from './props.tsx'
import { HUE, IconDisc, paint, Scene, StandingCup } from './scene.tsx'

/** A cup held to a reader on a bar. */
export function CupAtReader(): ReactNode {
  return (
    <Scene size={[480, 340]}>
      <rect width="480" height="340" rx="32" className={paint.stage} />
      <Bunting y={26} width={480} />
      <path d="M0 292h480v16a32 32 0 0 1-32 32H32a32 32 0 0 1-32-32z" fill={HUE.board} />
      <StandingCup model="BC35" x={132} y={294} height={190} cupColor="Green" inkColor="White C" />
      <path d="M214 194q12 20 0 40m20-54q20 34 0 68m20-82q28 48 0 96" strokeWidth="5" className={paint.line} />
      <rect x="300" y="134" width="116" height="162" rx="18" fill={HUE.pine} />
      <rect x="312" y="146" width="92" height="112" rx="9" fill={HUE.paper} />
      <IconDisc icon={Check} x={358} y={186} r={26} fill={HUE.mint} />
      <Writing x={334} y={228} lengths={[48, 30]} />
      <circle cx="358" cy="277" r="6" fill={HUE.mint} />
    </Scene>
  )
}
